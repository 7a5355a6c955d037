package dev.miau.tools.benchmark;

import dev.miau.editor.model.edits.Stamp;
import dev.miau.editor.model.edits.ThingEdits;
import dev.miau.editor.model.position.Area;
import dev.miau.editor.persistence.DataFolder;
import dev.miau.editor.persistence.Preferences;
import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.RenderSync;
import dev.miau.editor.ui.input.HostEnvironment;
import dev.miau.editor.ui.window.EditorServices;
import dev.miau.editor.ui.window.EditorWindow;
import dev.miau.editor.ui.window.MainStage;
import dev.miau.editor.ui.window.StartupData;
import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Ids;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.testfx.util.WaitForAsyncUtils;

/**
 * Measures the window in the software pipeline: from an edit, or a jump on the timeline, to the whole frame
 * rendered. See docs/performance.md.
 */
public final class EditorBenchmark {
    private static final int FIRST = 30;
    private static final int WARM_UP = 150;
    private static final int RUNS = 200;
    private static final List<String> NOUNS = List.of("WALL", "WATER", "ROCK", "GRASS", "KEY", "SAND", "FLAG", "BOX");

    private final Stage stage;
    private final EditorServices context;

    private EditorBenchmark(Path folder) {
        DataFolder data = new DataFolder(folder);
        StartupData start = StartupData.prepare(data, Preferences.load(data.preferences()), null);
        stage = MainStage.show(start.preferences());
        EditorWindow window = new EditorWindow(
                stage, start, (owner, purpose, near, name) -> Optional.empty(), HostEnvironment.real());
        context = window.context();
        window.begin();
    }

    public static void main(String[] args) throws Exception {
        Path folder = Files.createTempDirectory("miau-benchmark");
        Map.of(
                        "glass.platform",
                        "Monocle",
                        "monocle.platform",
                        "Headless",
                        "prism.order",
                        "sw",
                        "java.awt.headless",
                        "true",
                        "headless.geometry",
                        "1600x1000-32")
                .forEach(System::setProperty);
        Logger.getLogger("").setLevel(java.util.logging.Level.SEVERE);
        Platform.startup(() -> {});
        EditorBenchmark benchmark = fx(() -> new EditorBenchmark(folder));
        benchmark.edits(level(64, 2_000));
        benchmark.edits(level(256, 50_000));
        benchmark.history(level(256, 50_000));
        benchmark.scrubbing(level(24, 200));
        benchmark.scrubbing(level(64, 2_000));
        System.exit(0);
    }

    /** A tenth of the things are words, in sentences. The top right is left free for a cat to push a word about. */
    static Level level(int side, int count) {
        Random random = new Random(1);
        List<Thing> things = new ArrayList<>();
        Ids ids = new Ids(List.of());
        BiConsumer<Stamp, Cell> add =
                (stamp, cell) -> things.add(stamp.at(cell).withId(ids.next(stamp.kind(), stamp.name())));
        for (int sentence = 0; sentence < count / 30; sentence++) {
            Cell start = new Cell(sentence % (side / 4) * 4, side - 1 - sentence / (side / 4) * 2);
            List<String> words = sentence == 0
                    ? List.of("MIAU", "IS", "YOU")
                    : List.of(NOUNS.get(random.nextInt(NOUNS.size())), "IS", random.nextBoolean() ? "STOP" : "PUSH");
            IntStream.range(0, 3).forEach(offset -> add.accept(Stamp.word(words.get(offset)), start.plus(offset, 0)));
        }
        add.accept(Stamp.object("MIAU"), new Cell(2, 2));
        List<Cell> free = new Area(0, 6, side - 1, side - 1).cells();
        Collections.shuffle(free, random);
        free.subList(0, count - things.size())
                .forEach(cell -> add.accept(Stamp.object(NOUNS.get(random.nextInt(NOUNS.size()))), cell));
        return Level.empty("large", side, side).withThings(things);
    }

    private void edits(Level level) throws Exception {
        open(Fixture.of(level));
        // Each edit makes or breaks a rule, so the board is read again and the ledger changes.
        report("edit, " + describe(level), run -> {
            context.toolSettings().pick(Stamp.word(List.of("LOG", "IS", "WIN").get(Math.min(run, 2))));
            Cell cell = new Cell(Math.min(run, 2), 0);
            if (run > 2 && run % 2 == 1) {
                context.toolController().pressToErase(cell);
            } else {
                context.toolController().press(cell, false);
            }
            context.toolController().release();
        });
    }

    private void history(Level level) throws Exception {
        open(Fixture.of(level));
        for (int step = 0; step < 1000; step++) {
            Cell cell = new Cell(step % 250, step / 250);
            fx(() -> context.document()
                    .edit(
                            "Place",
                            now -> ThingEdits.place(
                                    now, List.of(Stamp.object("STAR").at(cell)), false)));
        }
        rest();
        long megabytes = heap();
        int steps = 0;
        while (fx(() -> context.document().undoName().isPresent())) {
            fx(Executors.callable(context.document()::undo));
            steps++;
        }
        System.out.printf(
                Locale.ROOT,
                "history, %s: %d steps undone, heap %d of %d MB%n",
                describe(level),
                steps,
                megabytes,
                Runtime.getRuntime().maxMemory() >> 20);
    }

    /** The cat walks at random, and every turn a word that it pushes may make or break a rule. */
    private void scrubbing(Level plain) throws Exception {
        List<Thing> things = new ArrayList<>(plain.things());
        IntStream.range(0, 6)
                .forEach(i -> things.add(new Thing(
                        "loose-" + i,
                        Thing.Kind.WORD,
                        List.of("KEY", "IS", "PUSH").get(i % 3),
                        new Cell(3 + i, 3))));
        Level level = plain.withThings(things);
        Random random = new Random(2);
        List<Move> moves = new ArrayList<>();
        for (State state = State.start(level); moves.size() < 10_000; ) {
            Turn turn = state.play(Move.values()[random.nextInt(4)]);
            if (turn.accepted() && turn.after().status() == Status.PLAYING) {
                moves.add(turn.move());
                state = turn.after();
            }
        }
        open(Recording.pin(Fixture.of(level), new Route(moves)));
        fx(Executors.callable(() -> context.playtest().seek(0)));
        rest();
        report(
                "scrub 10,000 moves, " + describe(plain),
                run -> context.playtest().seek(random.nextInt(10_001)));
        System.out.printf(Locale.ROOT, "  heap %d MB%n", heap());
    }

    private void report(String name, IntConsumer change) throws Exception {
        double[] millis = new double[WARM_UP + RUNS];
        for (int run = 0; run < millis.length; run++) {
            millis[run] = timeFrame(run, change);
            Thread.sleep(20);
        }
        Arrays.sort(millis, 0, FIRST);
        Arrays.sort(millis, WARM_UP, millis.length);
        System.out.printf(
                Locale.ROOT,
                "%s: median %.1f ms, 95th percentile %.1f ms; median of the first %d: %.1f ms%n",
                name,
                millis[WARM_UP + RUNS / 2],
                millis[WARM_UP + RUNS * 95 / 100],
                FIRST,
                millis[FIRST / 2]);
    }

    /** Adds up the change, the views' updates, styling, layout and rendering. Waiting for the frame is left out. */
    private double timeFrame(int run, IntConsumer change) throws Exception {
        CompletableFuture<Long> nanos = new CompletableFuture<>();
        Platform.runLater(() -> {
            long[] frameStart = new long[1];
            new Redraw(() -> frameStart[0] = System.nanoTime()).start();
            long start = System.nanoTime();
            change.accept(run);
            long changing = System.nanoTime() - start;
            new Redraw(() -> Platform.runLater(() -> {
                        RenderSync.awaitRendered();
                        nanos.complete(changing + System.nanoTime() - frameStart[0]);
                    }))
                    .start();
        });
        return nanos.get() / 1e6;
    }

    private void open(Fixture fixture) throws Exception {
        fx(Executors.callable(() -> {
            context.playtest().setPlaying(false);
            context.document().open(World.of(List.of(fixture)));
        }));
        rest();
    }

    private void rest() throws Exception {
        do {
            Thread.sleep(100);
        } while (!fx(context.work().workers()::isIdle));
    }

    private static long heap() {
        System.gc();
        return (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) >> 20;
    }

    private static String describe(Level level) {
        return level.width() + " x " + level.height() + " with "
                + level.things().size() + " things";
    }

    private static <T> T fx(Callable<T> work) throws Exception {
        return WaitForAsyncUtils.asyncFx(work).get();
    }
}
