package dev.miau.tools.benchmark;

import dev.miau.editor.Main;
import dev.miau.editor.ui.controls.RenderSync;
import dev.miau.editor.ui.window.LatePanels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Starts a window in a Java of its own, and waits until a stage of its start is on the screen. */
public final class StartProbe {
    /** What to wait for. */
    public enum Milestone {
        BARE_WINDOW,
        EDITOR_WINDOW,
        BOARD_READY,
        ALL_PANELS;

        private boolean isReached(Scene scene) {
            return switch (this) {
                case BARE_WINDOW, EDITOR_WINDOW -> true;
                case BOARD_READY -> scene.lookup("#board") != null;
                case ALL_PANELS -> scene.lookup("#board") != null && scene.lookup(LatePanels.EMPTY_PLACE) == null;
            };
        }
    }

    private StartProbe() {}

    /** Returns the milliseconds from starting Java with these options, which name the class path. */
    public static long time(Milestone awaited, List<String> options) throws IOException, InterruptedException {
        Path home = Files.createTempDirectory("miau-start");
        Files.writeString(home.resolve("preferences.json"), "{\"version\": 1}");
        ProcessBuilder builder = java(options);
        builder.command().addAll(List.of("-Dprism.order=sw", StartProbe.class.getName(), awaited.name()));
        builder.environment().put("MIAU_HOME", home.toString());
        long start = System.nanoTime();
        Process process = builder.start();
        if (process.inputReader().lines().noneMatch(awaited.name()::equals)) {
            throw new IllegalStateException("no window was shown; is there a display?");
        }
        long millis = (System.nanoTime() - start) / 1_000_000;
        process.waitFor();
        return millis;
    }

    static ProcessBuilder java(List<String> options) {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString());
        builder.command().addAll(options);
        return builder.redirectError(ProcessBuilder.Redirect.DISCARD);
    }

    public static void main(String[] args) {
        Milestone awaited = Milestone.valueOf(args[0]);
        Window.getWindows().addListener((ListChangeListener<Window>) change -> new AnimationTimer() {
            @Override
            public void handle(long nanos) {
                if (awaited.isReached(Window.getWindows().get(0).getScene())) {
                    stop();
                    RenderSync.whenOnScreen(() -> {
                        System.out.println(awaited);
                        Runtime.getRuntime().halt(0);
                    });
                }
            }
        }.start());
        if (awaited == Milestone.BARE_WINDOW) {
            Platform.startup(() -> {
                Stage stage = new Stage();
                stage.setScene(new Scene(new StackPane(new Label("Hello")), 1440, 880));
                stage.show();
            });
        } else {
            Main.main(new String[0]);
        }
    }
}
