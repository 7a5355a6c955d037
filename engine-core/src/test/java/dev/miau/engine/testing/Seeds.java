package dev.miau.engine.testing;

import dev.miau.engine.file.TextBoard;
import dev.miau.engine.level.Level;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;

/** Runs a check on many random levels. */
public final class Seeds {
    private Seeds() {}

    /** Checks the level of each seed from 0. A failure shows its seed and its board. */
    public static void forEach(int count, IntFunction<Level> levels, ObjIntConsumer<Level> check) {
        for (int seed = 0; seed < count; seed++) {
            Level level = levels.apply(seed);
            try {
                check.accept(level, seed);
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError(
                        "seed " + seed + ", " + level.mechanics() + "\n" + TextBoard.format(level) + failure, failure);
            }
        }
    }
}
