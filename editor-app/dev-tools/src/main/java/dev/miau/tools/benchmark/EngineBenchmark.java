package dev.miau.tools.benchmark;

import dev.miau.editor.persistence.SampleWorld;
import dev.miau.engine.file.TextBoard;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import dev.miau.engine.play.Replay;
import dev.miau.engine.play.State;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Reading and turns through the public engine, measured with JMH. */
@org.openjdk.jmh.annotations.State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class EngineBenchmark {
    private static final int TWO_TIDES_MOVES = 30;

    private final Fixture twoTides = SampleWorld.TIDEWATER.read().fixtures().get(1);
    private final Route route = Route.parse(twoTides.expected().route());

    /** 23 cells of three nouns, between 22 cells of AND, IS and a noun. */
    private final Level stacks = row("A+B+C AND+IS+D ".repeat(22) + "A+B+C");

    private final Level large = EditorBenchmark.level(256, 50_000);
    private State walking = State.start(large);

    public static void main(String[] args) throws RunnerException {
        new Runner(new OptionsBuilder().include(EngineBenchmark.class.getName()).build()).run();
    }

    @Benchmark
    public List<Rule> readTwoTides() {
        return Ledger.of(twoTides.level()).rules();
    }

    @Benchmark
    public List<Rule> read45Stacks() {
        return Ledger.of(stacks).rules();
    }

    @Benchmark
    public List<Rule> read50000Things() {
        return Ledger.of(large).rules();
    }

    @Benchmark
    @OperationsPerInvocation(TWO_TIDES_MOVES)
    public Replay turnOfTwoTides() {
        return Replay.of(twoTides.level(), route);
    }

    @Benchmark
    public State turnAmong50000Things() {
        walking = walking.play(walking.turn() % 2 == 0 ? Move.RIGHT : Move.LEFT).after();
        return walking;
    }

    private static Level row(String cells) {
        try {
            return TextBoard.parse(cells, "a");
        } catch (UnreadableException mistake) {
            throw new IllegalArgumentException(mistake);
        }
    }
}
