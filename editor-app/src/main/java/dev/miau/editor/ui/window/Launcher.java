package dev.miau.editor.ui.window;

import dev.miau.editor.persistence.DataFolder;
import dev.miau.editor.persistence.ErrorLog;
import dev.miau.editor.persistence.OperatingSystem;
import dev.miau.editor.persistence.Preferences;
import dev.miau.editor.render.art.AppearanceResolver;
import dev.miau.editor.render.art.CellPainter;
import dev.miau.editor.render.art.Fonts;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.RenderSync;
import dev.miau.editor.ui.input.HostEnvironment;
import dev.miau.editor.ui.panels.filemenu.SystemFilePicker;
import dev.miau.engine.level.Thing;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Starts JavaFX and the window, or says in one line why it cannot. */
public final class Launcher {
    private static final int CANNOT_START = 2;

    private Launcher() {}

    /** Returns the exit status, once the window is closed. */
    public static int launch(@Nullable Path file) {
        if (OperatingSystem.current() == OperatingSystem.LINUX
                && isUnset("DISPLAY")
                && System.getProperty("glass.platform") == null) {
            return refuse("there is no display. Start it from a desktop, or use a command: see miau --help");
        }
        StartWarnings.silence();
        DataFolder data = DataFolder.ofUser();
        CompletableFuture<Preferences> preferences =
                CompletableFuture.supplyAsync(() -> Preferences.load(data.preferences()));
        CompletableFuture<StartupData> start =
                preferences.thenApplyAsync(loaded -> StartupData.prepare(data, loaded, file));

        CompletableFuture<Integer> status = new CompletableFuture<>();
        try {
            Platform.startup(() -> {
                Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
                    ErrorLog.append(data.log(), failure);
                    status.complete(refuse(failure + ". The details are in " + data.log()));
                });
                // Only now: on macOS, an AWT that starts first makes the process one with no Dock icon and no focus.
                ForkJoinPool.commonPool().execute(Launcher::warmUp);
                Stage stage = MainStage.show(preferences.join());
                stage.setOnHidden(event -> status.complete(0));
                Runnable fill = () ->
                        new EditorWindow(stage, start.join(), new SystemFilePicker(), HostEnvironment.real()).begin();
                new Redraw(() -> RenderSync.whenOnScreen(() -> runAfter(start, fill))).start();
            });
        } catch (RuntimeException | LinkageError failure) {
            return refuse(advice(failure));
        }
        return status.join();
    }

    /** A failure is left for the work to meet, on the UI thread, where it is reported. */
    private static void runAfter(CompletableFuture<?> awaited, Runnable work) {
        new Thread(
                        () -> {
                            awaited.handle((result, failure) -> true).join();
                            Platform.runLater(work);
                        },
                        "miau-start")
                .start();
    }

    /** Loads Java2D and the fonts while the window is made. */
    private static void warmUp() {
        CellPainter.paint(AppearanceResolver.plain(Thing.Kind.WORD, "MIAU"), 48, Theme.DARK);
        Fonts.regular("0", 11);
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
