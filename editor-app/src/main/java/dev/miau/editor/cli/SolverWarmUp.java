package dev.miau.editor.cli;

import dev.miau.engine.file.TextBoard;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.solve.Solver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;

/**
 * Solves a few small levels on a spare core while a command that searches is still reading its options and its file. Java then has the
 * solver loaded, and much of it compiled, by the time that it is needed.
 */
public final class SolverWarmUp {
    private static final Set<String> COMMANDS = Set.of("solve", "audit", "repair");

    /** Between them they take most branches of the search, since Java compiles a method again when it meets a new one. */
    private static final List<String> BOARDS = List.of("""
            CAT    IS     YOU    .      .      .      .      .
            .      .      .      .      cat    .      WIN    .
            .      cat    ROCK   .      .      .      .      .
            .      .      IS     .      pool   .      .      POOL
            .      FISH   PUSH   .      pool   rock   .      IS
            fish   .      .      .      .      IS     .      SINK
            .      .      FIRE   IS     DEFEAT .      fire   .
            """, """
            .      .      .      wall   .      .      .      fish
            CAT    .      ROCK   wall   .      FISH   .      .
            IS     .      IS     .      rock   .      .      .
            YOU    .      PUSH   .      .      .      IS     .
            .      cat    .      wall   .      fire   .      WIN
            .      WALL   IS     STOP   .      .      .      .
            pool   .      .      .      FIRE   IS     DEFEAT .
            .      POOL   IS     SINK   .      .      .      .
            """, """
            FISH   IS     WIN    .      .      .      .      .
            .      .      .      .      .      .      FISH   cat
            .      .      cat    .      wall   .      .      .
            .      .      .      .      .      IS     .      .
            .      .      cat    .      .      .      .      rock
            .      FISH   IS     DEFEAT ROCK   .      .      .
            .      cat    .      .      .      WALL   IS     STOP
            CAT    IS     YOU    .      .      .      .      .
            """, """
            WALL   IS     STOP   wall   .      .      .      .
            .      .      .      wall   .      ROCK   .      .
            .      fish   .      wall   .      .      .      .
            wall   wall   wall   wall   .      .      .      .
            .      .      .      .      IS     .      IS     .
            .      .      .      .      .      FISH   .      .
            .      .      .      .      .      .      WIN    cat
            .      .      .      rock   .      CAT    IS     YOU
            """);

    /** Short searches in turn show Java every level before it compiles for one. */
    private static final int FIRST_POSITIONS = 100;

    private static final int MOST_POSITIONS = 20_000;
    private static final int MOST_BYTES = 1 << 20;

    /** Whether the command begins with the solver's quick search, as only a plain {@code solve} does. */
    private static volatile boolean isPlainSolve;

    private static final Thread THREAD = new Thread(SolverWarmUp::solveAll, "miau-warm-up");

    private SolverWarmUp() {}

    /** Starts it, once in a process, if this command line is one that searches. */
    public static void start(String[] args) {
        if (args.length > 1
                && COMMANDS.contains(args[0])
                && Runtime.getRuntime().availableProcessors() > 1) {
            isPlainSolve = args[0].equals("solve") && Collections.disjoint(List.of(args), List.of("--any", "--best"));
            THREAD.setDaemon(true);
            THREAD.start();
        }
    }

    /** Gives up the core, if it has one. */
    static void stop() {
        THREAD.interrupt();
    }

    static List<Level> levels() throws UnreadableException {
        List<Level> levels = new ArrayList<>();
        for (String board : BOARDS) {
            levels.add(TextBoard.parse(board, "warm-up"));
        }
        return levels;
    }

    private static void solveAll() {
        try {
            List<Level> levels = levels();
            Solver solver = new Solver().withThreads(1).withMaxMemory(MOST_BYTES);
            for (int positions = FIRST_POSITIONS; positions <= MOST_POSITIONS; positions *= 2) {
                for (Level level : levels) {
                    if (isPlainSolve) {
                        solver.withMaxStates(positions).solve(level);
                    } else {
                        solver.withMaxStates(positions).solveBest(Fixture.of(level));
                    }
                }
            }
        } catch (CancellationException stopped) {
            // The real search has begun.
        } catch (UnreadableException refused) {
            throw new IllegalStateException(refused);
        }
    }
}
