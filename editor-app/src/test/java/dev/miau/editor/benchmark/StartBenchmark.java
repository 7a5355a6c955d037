package dev.miau.editor.benchmark;

import dev.miau.editor.Main;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Times the editor and a bare JavaFX window, in turn, from starting Java to the first frame. It needs a display. */
public final class StartBenchmark {
    private static final int RUNS = 9;
    private static final String SHOWN = "shown";

    private static final String FILLED = "filled";

    private StartBenchmark() {}

    public static void main(String[] args) throws Exception {
        if (args.length > 0) {
            child(args[0]);
            return;
        }
        Path home = Files.createTempDirectory("miau-benchmark");
        Files.writeString(home.resolve("preferences.json"), "{\"version\": 1}");
        long[] bare = new long[RUNS];
        long[] shown = new long[RUNS];
        long[] filled = new long[RUNS];
        for (int run = 0; run < RUNS; run++) {
            bare[run] = time("bare", SHOWN, home);
            shown[run] = time("editor", SHOWN, home);
            filled[run] = time("editor", FILLED, home);
        }
        Stream.of(bare, shown, filled).forEach(Arrays::sort);
        double base = bare[RUNS / 2];
        System.out.printf(
                Locale.ROOT,
                "start: bare window %.0f ms; editor shown %d ms (%.2f times), filled %d ms (%.2f times)%n",
                base,
                shown[RUNS / 2],
                shown[RUNS / 2] / base,
                filled[RUNS / 2],
                filled[RUNS / 2] / base);
    }

    private static long time(String kind, String awaited, Path home) throws Exception {
        Path classes = Path.of(StartBenchmark.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dprism.order=sw",
                "-cp",
                classes.resolveSibling("miau.jar") + File.pathSeparator + classes,
                StartBenchmark.class.getName(),
                kind);
        builder.environment().put("MIAU_HOME", home.toString());
        long start = System.nanoTime();
        Process process = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        if (process.inputReader().lines().noneMatch(awaited::equals)) {
            throw new IllegalStateException("no window was shown; is there a display?");
        }
        long millis = (System.nanoTime() - start) / 1_000_000;
        process.destroyForcibly().waitFor();
        return millis;
    }

    private static void child(String kind) {
        // A frame has been handed to the renderer when the one after it begins.
        Window.getWindows().addListener((ListChangeListener<Window>) change -> new AnimationTimer() {
            private int frames;
            private int framesFilled;

            @Override
            public void handle(long nanos) {
                if (++frames == 2) {
                    System.out.println(SHOWN);
                }
                if (Window.getWindows().get(0).getScene().lookup("#board") != null && ++framesFilled == 2) {
                    System.out.println(FILLED);
                }
            }
        }.start());
        if (kind.equals("editor")) {
            Main.main(new String[0]);
        } else {
            Platform.startup(() -> {
                Stage stage = new Stage();
                stage.setScene(new Scene(new StackPane(new Label("Hello")), 1440, 880));
                stage.show();
            });
        }
    }
}
