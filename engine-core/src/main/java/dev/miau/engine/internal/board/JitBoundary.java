package dev.miau.engine.internal.board;

import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/**
 * A piece of the inner loop that the JIT is to compile on its own. Every such piece is called from the one place below, so
 * HotSpot sees many targets there and inlines none. Left to itself it builds the whole loop as one unit, which takes it
 * a second each time a level brings up a new branch, and most searches are over by then.
 */
public final class JitBoundary<T> {
    /** The same for a piece that gives an int, which spares the boxing. */
    public static final class OfInt {
        private final IntUnaryOperator work;

        public OfInt(IntUnaryOperator work) {
            this.work = work;
        }

        public int run(int argument) {
            return work.applyAsInt(argument);
        }
    }

    private final IntFunction<T> work;

    public JitBoundary(IntFunction<T> work) {
        this.work = work;
    }

    public T run(int argument) {
        return work.apply(argument);
    }
}
