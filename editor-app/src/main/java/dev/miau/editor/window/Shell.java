package dev.miau.editor.window;

import dev.miau.editor.storage.Preferences;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.layout.Background;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** The window before it has its contents. It shows at once, since building them takes another second. */
public final class Shell {
    private Shell() {}

    /** Shows the stage at its remembered size, as far as the screen allows. */
    public static Stage show(Preferences preferences) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        boolean light = preferences.flag("lightTheme", false);
        Text waiting = new Text("Opening…");
        waiting.setFill(Color.rgb(128, 139, 156));
        StackPane root = new StackPane(waiting);
        root.setBackground(Background.EMPTY);
        Stage stage = new Stage();
        stage.setTitle("Miau Editor");
        stage.setScene(new Scene(
                root,
                Math.min(screen.getWidth(), preferences.number("width", 900, 20_000, 1440)),
                Math.min(screen.getHeight() - 28, preferences.number("height", 470, 20_000, 880)),
                ground(light)));
        stage.show();
        Platform.runLater(() -> {
            // Some window managers shrink a first window to nothing.
            stage.sizeToScene();
            stage.setMinWidth(900);
            stage.setMinHeight(500);
            stage.setMaximized(preferences.flag("maximized", false));
        });
        return stage;
    }

    /** Returns the colour behind the panels, which the style sheets call -color-bg-default. */
    static Color ground(boolean light) {
        return light ? Color.rgb(250, 251, 252) : Color.rgb(23, 29, 38);
    }

    /** Runs something once the first frame has been drawn. */
    static void afterFirstFrame(Runnable work) {
        new AnimationTimer() {
            private int frames;

            @Override
            public void handle(long nanos) {
                if (++frames == 2) {
                    stop();
                    Platform.runLater(work);
                }
            }
        }.start();
    }
}
