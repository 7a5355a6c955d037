package dev.miau.editor.benchmark;

import dev.miau.editor.Main;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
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

    private StartBenchmark() {}

    public static void main(String[] args) throws Exception {
        if (args.length > 0) {
            child(args[0]);
            return;
        }
        Path home = Files.createTempDirectory("miau-benchmark");
        Files.writeString(home.resolve("preferences.json"), "{\"version\": 1}");
        long[] bare = new long[RUNS];
        long[] editor = new long[RUNS];
        for (int run = 0; run < RUNS; run++) {
            bare[run] = time("bare", home);
            editor[run] = time("editor", home);
        }
        Arrays.sort(bare);
        Arrays.sort(editor);
        System.out.printf(
                Locale.ROOT,
                "start: bare window %d ms, editor %d ms, ratio %.2f%n",
                bare[RUNS / 2],
                editor[RUNS / 2],
                (double) editor[RUNS / 2] / bare[RUNS / 2]);
    }

    private static long time(String kind, Path home) throws Exception {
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
        if (!SHOWN.equals(process.inputReader().readLine())) {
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

            @Override
            public void handle(long nanos) {
                if (++frames == 2) {
                    System.out.println(SHOWN);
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
