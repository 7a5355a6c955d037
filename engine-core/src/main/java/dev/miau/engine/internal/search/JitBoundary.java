package dev.miau.engine.internal.search;

import java.util.function.IntFunction;

/**
 * A piece of the inner loop that the JIT is to compile on its own. Every such piece is called from the one place below, so
 * HotSpot sees many targets there and inlines none. Left to itself it builds the whole loop as one unit, which takes it
 * a second each time a level brings up a new branch, and most searches are over by then.
 */
final class JitBoundary<T> {
    private final IntFunction<T> work;

    JitBoundary(IntFunction<T> work) {
        this.work = work;
    }

    T run(int argument) {
        return work.apply(argument);
    }
}
