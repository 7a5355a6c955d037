package dev.miau.tools.benchmark;

import dev.miau.editor.model.overview.LevelColumn;
import dev.miau.editor.model.overview.Overview;
import dev.miau.editor.persistence.DataFolder;
import dev.miau.editor.persistence.Preferences;
import dev.miau.editor.persistence.SampleWorld;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.RenderSync;
import dev.miau.editor.ui.input.HostEnvironment;
import dev.miau.editor.ui.window.EditorServices;
import dev.miau.editor.ui.window.EditorWindow;
import dev.miau.editor.ui.window.MainStage;
import dev.miau.editor.ui.window.StartupData;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.skin.VirtualFlow;
import javafx.stage.Stage;
import org.testfx.util.WaitForAsyncUtils;

/** Measures the overview of 10,000 levels in the software pipeline, from a change to the whole frame rendered. */
public final class OverviewBenchmark {
    private static final int WARM_UP = 60;
    private static final int RUNS = 200;
    private static final int PIXELS_A_FRAME = 40;

    private final Stage stage;
    private final EditorServices context;

    private OverviewBenchmark(Path folder) {
        DataFolder data = new DataFolder(folder);
        StartupData start = StartupData.prepare(data, Preferences.load(data.preferences()), null);
        stage = MainStage.show(start.preferences());
        EditorWindow window = new EditorWindow(
                stage, start, (owner, purpose, near, name) -> Optional.empty(), HostEnvironment.real());
        context = window.context();
        context.settings().searchAfterEdits.set(false);
        window.begin();
    }

    public static void main(String[] args) throws Exception {
        Path folder = Files.createTempDirectory("miau-benchmark");
        Map.of(
                        "glass.platform", "Monocle",
                        "monocle.platform", "Headless",
                        "prism.order", "sw",
                        "java.awt.headless", "true",
                        "headless.geometry", "1600x1000-32")
                .forEach(System::setProperty);
        Logger.getLogger("").setLevel(java.util.logging.Level.SEVERE);
        Platform.startup(() -> {});
        fx(() -> new OverviewBenchmark(folder)).run();
        System.exit(0);
    }

    private void run() throws Exception {
        List<Fixture> samples = Stream.of(SampleWorld.values())
                .flatMap(sample -> sample.read().fixtures().stream())
                .toList();
        World world = World.of(IntStream.range(0, Limits.LEVELS)
                .mapToObj(place -> samples.get(place % samples.size()).withId("level-" + place))
                .toList());
        Overview overview = context.overview();
        untilRest("open, and play every route", () -> {
            context.document().open(world);
            overview.setOpen(true);
        });
        for (boolean table : List.of(false, true)) {
            String name = table ? "table" : "grid";
            untilRest(
                    "show the " + name, () -> context.settings().overviewAsTable.set(table));
            VirtualFlow<?> flow =
                    fx(() -> (VirtualFlow<?>) stage.getScene().lookup("#overview-" + name + " .virtual-flow"));
            Random random = new Random(1);
            report("scroll the " + name, run -> flow.scrollPixels(PIXELS_A_FRAME));
            report("jump in the " + name, run -> flow.setPosition(random.nextDouble()));
        }
        report("sort", run -> overview.sortBy(LevelColumn.values()[run % LevelColumn.values().length], true));
        untilRest("search for SINK", () -> overview.search().setText("SINK"));
        untilRest("search for text", () -> overview.search().setText("bridge"));
        untilRest("end the search", () -> overview.search().setText(""));
        untilRest("apply the sort", () -> context.actions().run(ActionId.APPLY_SORT));
        System.gc();
        System.out.printf(
                Locale.ROOT,
                "heap %d MB%n",
                (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) >> 20);
    }

    private void untilRest(String name, Runnable change) throws Exception {
        long start = System.nanoTime();
        timeFrame(change);
        while (!fx(context.work().workers()::isIdle)) {
            Thread.sleep(5);
        }
        timeFrame(() -> {});
        System.out.printf(Locale.ROOT, "%s: %.0f ms until all is drawn%n", name, (System.nanoTime() - start) / 1e6);
    }

    private static void report(String name, IntConsumer change) throws Exception {
        double[] millis = new double[WARM_UP + RUNS];
        for (int run = 0; run < millis.length; run++) {
            int number = run;
            millis[run] = timeFrame(() -> change.accept(number));
        }
        Arrays.sort(millis, WARM_UP, millis.length);
        System.out.printf(
                Locale.ROOT,
                "%s: median %.1f ms, 95th percentile %.1f ms%n",
                name,
                millis[WARM_UP + RUNS / 2],
                millis[WARM_UP + RUNS * 95 / 100]);
    }

    /** Measures as {@link EditorBenchmark} does. */
    private static double timeFrame(Runnable change) throws Exception {
        CompletableFuture<Long> nanos = new CompletableFuture<>();
        Platform.runLater(() -> {
            long[] frameStart = new long[1];
            new Redraw(() -> frameStart[0] = System.nanoTime()).start();
            long start = System.nanoTime();
            change.run();
            long changing = System.nanoTime() - start;
            new Redraw(() -> Platform.runLater(() -> {
                        RenderSync.awaitRendered();
                        nanos.complete(changing + System.nanoTime() - frameStart[0]);
                    }))
                    .start();
        });
        return nanos.get() / 1e6;
    }

    private static <T> T fx(Callable<T> work) throws Exception {
        return WaitForAsyncUtils.asyncFx(work).get();
    }
}
