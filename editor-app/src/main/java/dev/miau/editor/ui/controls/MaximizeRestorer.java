package dev.miau.editor.ui.controls;

import javafx.animation.PauseTransition;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;

/** JavaFX fixes a window's size while a dialog blocks it, at which some window managers stop maximizing it. This undoes that. */
public final class MaximizeRestorer {
    /** One dialog often leads straight to the next. */
    private static final Duration PAUSE = Duration.millis(150);

    private final Stage stage;
    private final PauseTransition pause = new PauseTransition(PAUSE);
    private int dialogs;
    private boolean wanted;

    private MaximizeRestorer(Stage stage) {
        this.stage = stage;
        pause.setOnFinished(event -> {
            if (wanted) {
                wanted = false;
                stage.setMaximized(true);
            }
        });
    }

    /** Call it as a dialog opens over the window, and again as it closes. */
    public static void keep(Window owner, boolean opening) {
        if (owner instanceof Stage stage) {
            ((MaximizeRestorer) stage.getProperties()
                            .computeIfAbsent(MaximizeRestorer.class, key -> new MaximizeRestorer(stage)))
                    .count(opening);
        }
    }

    private void count(boolean opening) {
        dialogs += opening ? 1 : -1;
        wanted |= opening && stage.isMaximized();
        if (dialogs == 0) {
            pause.playFromStart();
        } else {
            pause.stop();
        }
    }
}
