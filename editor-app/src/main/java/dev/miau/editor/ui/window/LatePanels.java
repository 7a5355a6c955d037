package dev.miau.editor.ui.window;

import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.RenderSync;
import dev.miau.editor.ui.controls.Styles;
import java.util.ArrayDeque;
import java.util.Queue;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** Puts panels into the window one frame after another. Their first styling is much of the start, and the board need not wait for it. */
public final class LatePanels {
    /** Selects the places that are still empty. */
    public static final String EMPTY_PLACE = ".empty-place";

    private final Queue<Runnable> waiting = new ArrayDeque<>();

    LatePanels() {}

    /** Returns the place that the panel will fill. */
    Region placeFor(Region panel) {
        StackPane place = Styles.styled(new StackPane(), EMPTY_PLACE.substring(1));
        waiting.add(() -> {
            place.getStyleClass().clear();
            place.getChildren().add(panel);
        });
        return place;
    }

    /** Starts after the frame being prepared. Input is handled between the panels. */
    void fill() {
        if (!waiting.isEmpty()) {
            new Redraw(() -> RenderSync.whenOnScreen(() -> {
                        waiting.remove().run();
                        fill();
                    }))
                    .start();
        }
    }
}
