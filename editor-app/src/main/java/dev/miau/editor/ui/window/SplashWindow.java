package dev.miau.editor.ui.window;

import dev.miau.editor.model.position.Position;
import dev.miau.editor.persistence.Preferences;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.ui.controls.FxImages;
import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.RenderSync;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.text.Text;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The window before it has its controls. It shows the level at once, since building them takes far longer. */
public final class SplashWindow {
    private static final int TITLE_BAR = 28;

    private final Preferences preferences;
    private final Theme theme;
    private final Stage stage = new Stage();
    private final SplashLayout opening;
    private final Group root;

    /** Makes the stage at its remembered size, as far as the screen allows. */
    public SplashWindow(Preferences preferences) {
        this.preferences = preferences;
        theme = WindowPreferences.theme(preferences);
        Screen screen = Screen.getPrimary();
        Rectangle2D room = screen.getVisualBounds();
        double tallest = room.getHeight() - TITLE_BAR;
        double width = Math.min(room.getWidth(), preferences.number("width", 900, 20_000, 1440));
        double height = Math.min(tallest, preferences.number("height", 470, 20_000, 880));
        opening = isMaximized()
                ? new SplashLayout(preferences, room.getWidth(), tallest, screen.getOutputScaleX())
                : new SplashLayout(preferences, width, height, screen.getOutputScaleX());
        root = opening.frame();
        stage.setTitle("Opening… – Miau Editor");
        stage.setScene(new Scene(root, width, height, FxImages.paint(theme.floor())));
    }

    public Stage show() {
        stage.show();
        Platform.runLater(() -> {
            // Some window managers shrink a first window to nothing.
            stage.sizeToScene();
            stage.setMinWidth(900);
            stage.setMinHeight(500);
            stage.setMaximized(isMaximized());
        });
        return stage;
    }

    /**
     * Paints the first level in the background, and shows it. The result comes once a frame of it has been drawn, or
     * of a loading message if the world is slow to read.
     */
    CompletableFuture<Boolean> preview(CompletableFuture<StartupData> start, Duration longestWait) {
        return start.<@Nullable Node>thenApplyAsync(this::still)
                .completeOnTimeout(null, longestWait.toMillis(), TimeUnit.MILLISECONDS)
                // Whatever goes wrong here goes wrong again in the editor, which reports it.
                .exceptionally(failure -> null)
                .thenComposeAsync(this::draw, Platform::runLater);
    }

    private @Nullable Node still(StartupData start) {
        boolean tips = start.opened().origin().path() == null && preferences.flag("showTips", true);
        return start.opened().world().fixtures().stream()
                .findFirst()
                .map(fixture -> opening.still(Position.of(fixture.level()), tips))
                .orElse(null);
    }

    private Node loadingText() {
        Text text = new Text("Opening…");
        text.setId("opening-text");
        text.setFill(FxImages.paint(theme.mutedText()));
        text.relocate(
                opening.middle().getX() - text.getLayoutBounds().getWidth() / 2,
                opening.middle().getY());
        return text;
    }

    private boolean isMaximized() {
        return preferences.flag("maximized", false);
    }

    private CompletableFuture<Boolean> draw(@Nullable Node still) {
        root.getChildren().add(still != null ? still : loadingText());
        CompletableFuture<Boolean> drawn = new CompletableFuture<>();
        new Redraw(() -> RenderSync.whenOnScreen(() -> drawn.complete(true))).start();
        return drawn;
    }
}
