package dev.miau.engine.internal.search;

import java.util.concurrent.atomic.AtomicLong;

/**
 * Leaves a core to Java's compiler until this process has searched long enough for it to be done. A search that takes every core before then
 * stays slow for longer, and on two cores is slower than with one thread.
 */
public final class JitWarmUp {
    /** In {@link Successors#work}. It takes about three seconds. */
    private static final long WORK = 6_000_000;

    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final AtomicLong DONE = new AtomicLong();

    private JitWarmUp() {}

    /** Lets searches use their threads at once, for a test that is about them. */
    public static void skip() {
        add(WORK);
    }

    static void add(long work) {
        DONE.addAndGet(work);
    }

    /** Returns how many of these threads are to be used now. */
    static int threads(int most) {
        return DONE.get() >= WORK ? most : Math.max(1, Math.min(most, CORES - 1));
    }
}
