package dev.miau.editor.window;

import dev.miau.editor.art.CellPainter;
import dev.miau.editor.art.Fonts;
import dev.miau.editor.art.Looks;
import dev.miau.editor.art.Theme;
import dev.miau.editor.files.SystemPicker;
import dev.miau.editor.position.Position;
import dev.miau.editor.storage.DataFolder;
import dev.miau.editor.storage.ErrorLog;
import dev.miau.editor.storage.Preferences;
import dev.miau.engine.level.Thing;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Starts JavaFX and the window, or says in one line why it cannot. */
public final class Launcher {
    private static final int CANNOT_START = 2;

    private Launcher() {}

    /** Returns the exit status, once the window is closed. */
    public static int launch(@Nullable Path file) {
        if (System.getProperty("os.name").startsWith("Linux")
                && isUnset("DISPLAY")
                && System.getProperty("glass.platform") == null) {
            return refuse("there is no display. Start it from a desktop, or use a command: see miau --help");
        }
        StartWarnings.silence();
        DataFolder data = DataFolder.ofUser();
        CompletableFuture<Preferences> preferences =
                CompletableFuture.supplyAsync(() -> Preferences.load(data.preferences()));
        CompletableFuture<Start> start = preferences.thenApplyAsync(loaded -> Start.prepare(data, loaded, file));
        CompletableFuture<Integer> status = new CompletableFuture<>();
        try {
            Platform.startup(() -> {
                Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
                    ErrorLog.append(data.log(), failure);
                    status.complete(refuse(failure + ". The details are in " + data.log()));
                });
                Stage stage = Shell.show(preferences.join());
                stage.setOnHidden(event -> status.complete(0));
                Shell.afterFirstFrame(() -> {
                    new Thread(
                                    () -> {
                                        start.exceptionally(failure -> null).join();
                                        Platform.runLater(() ->
                                                new EditorWindow(stage, start.join(), new SystemPicker()).begin());
                                        warmUp(start.join());
                                    },
                                    "miau-start")
                            .start();
                });
            });
        } catch (RuntimeException | LinkageError failure) {
            return refuse(advice(failure));
        }
        return status.join();
    }

    /** Loads the engine, Java2D and the fonts on the other core, while the UI thread builds its controls. */
    private static void warmUp(Start start) {
        CellPainter.paint(Looks.plain(Thing.Kind.WORD, "MIAU"), 48, Theme.DARK);
        CellPainter.paint(Looks.plain(Thing.Kind.OBJECT, "MIAU"), 48, Theme.DARK);
        Fonts.regular("0", 11);
        start.opened().world().fixtures().stream().findFirst().ifPresent(fixture -> Position.of(fixture.level()));
    }

    private static String advice(Throwable failure) {
        String message = String.valueOf(failure.getMessage());
        if (message.contains("DISPLAY")) {
            return "the display " + System.getenv("DISPLAY")
                    + " does not answer. Check DISPLAY, or use a command: see miau --help";
        }
        if (System.getProperty("os.name").startsWith("Linux")
                && System.getProperty("os.arch").equals("amd64")) {
            return "GTK 3 could not be loaded. Install it, for example with: sudo apt install libgtk-3-0";
        }
        return "JavaFX could not start on this system ("
                + message.lines().findFirst().orElse("") + "). Build the editor here, with: mvn -q -Prun";
    }

    private static boolean isUnset(String variable) {
        return Objects.requireNonNullElse(System.getenv(variable), "").isBlank();
    }

    private static int refuse(String advice) {
        System.err.println("miau: the editor cannot open its window: " + advice);
        return CANNOT_START;
    }
}
