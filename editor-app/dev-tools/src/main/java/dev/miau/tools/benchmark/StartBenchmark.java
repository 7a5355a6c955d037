package dev.miau.tools.benchmark;

import dev.miau.editor.Main;
import dev.miau.editor.ui.controls.RenderSync;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Times the editor and a bare JavaFX window, in turn, from starting Java until it is on the screen. It needs a display. */
public final class StartBenchmark {
    private static final int RUNS = 9;
    private static final String SHOWN = "shown";
    private static final String LEVEL = "level";
    private static final String FILLED = "filled";

    private StartBenchmark() {}

    public static void main(String[] args) throws Exception {
        if (args.length > 0) {
            child(args[0]);
            return;
        }
        Path home = Files.createTempDirectory("miau-benchmark");
        Files.writeString(home.resolve("preferences.json"), "{\"version\": 1}");
        long[][] millis = new long[4][RUNS];
        for (int run = 0; run < RUNS; run++) {
            millis[0][run] = time("bare", SHOWN, home);
            millis[1][run] = time("editor", SHOWN, home);
            millis[2][run] = time("editor", LEVEL, home);
            millis[3][run] = time("editor", FILLED, home);
        }
        Stream.of(millis).forEach(Arrays::sort);
        List<String> names = List.of("a bare window", "the editor's window", "its level", "all its panels");
        for (int row = 0; row < millis.length; row++) {
            long median = millis[row][RUNS / 2];
            System.out.printf(
                    Locale.ROOT,
                    "start to %s: %d ms, %.2f times%n",
                    names.get(row),
                    median,
                    (double) median / millis[0][RUNS / 2]);
        }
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
                System.getProperty("jar") + File.pathSeparator + classes,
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
        Window.getWindows().addListener((ListChangeListener<Window>) change -> new AnimationTimer() {
            private final Set<String> seen = new HashSet<>();

            @Override
            public void handle(long nanos) {
                Scene scene = Window.getWindows().get(0).getScene();
                reach(SHOWN, true);
                reach(LEVEL, scene.lookup("#opening-board") != null || scene.lookup("#board") != null);
                reach(FILLED, scene.lookup("#board") != null);
            }

            private void reach(String stage, boolean inThisFrame) {
                if (inThisFrame && seen.add(stage)) {
                    RenderSync.whenOnScreen(() -> System.out.println(stage));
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
