package dev.miau.editor.ui.window;

import dev.miau.editor.persistence.Preferences;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.ui.controls.FxImages;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Opens the window, still empty, at its remembered size as far as the screen allows. */
public final class MainStage {
    private static final int TITLE_BAR = 28;

    private MainStage() {}

    public static Stage show(Preferences preferences) {
        Rectangle2D room = Screen.getPrimary().getVisualBounds();
        double width = Math.min(room.getWidth(), preferences.number("width", 900, 20_000, 1440));
        double height = Math.min(room.getHeight() - TITLE_BAR, preferences.number("height", 470, 20_000, 880));
        Theme theme = WindowPreferences.theme(preferences);
        // No control, since the first one loads the style sheets.
        Text waiting = new Text("Opening…");
        waiting.setFill(FxImages.paint(theme.mutedText()));
        Stage stage = new Stage();
        stage.setTitle("Opening… – Miau Editor");
        stage.setScene(new Scene(new StackPane(waiting), width, height, FxImages.paint(theme.floor())));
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
}
