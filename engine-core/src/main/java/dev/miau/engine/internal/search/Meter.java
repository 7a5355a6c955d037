package dev.miau.engine.internal.search;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Holds one search to its allowance. */
final class Meter {
    private static final long NANOS_BETWEEN_REPORTS = 100_000_000;

    /** What the program itself needs of the heap. More is mostly the garbage of an earlier search, which costs no room. */
    private static final AtomicLong LEAST_IN_USE = new AtomicLong(Long.MAX_VALUE);

    private final Allowance allowance;
    private long nextReport = System.nanoTime() + NANOS_BETWEEN_REPORTS;
    private final long mostBytes;
    private Finding.@Nullable End limit;

    Meter(Allowance allowance) {
        this.allowance = allowance;
        Runtime runtime = Runtime.getRuntime();
        long inUse = LEAST_IN_USE.accumulateAndGet(runtime.totalMemory() - runtime.freeMemory(), Math::min);
        mostBytes = Math.min(allowance.bytes(), (long) (allowance.heapShare() * (runtime.maxMemory() - inUse)));
    }

    /** Returns the limit that was met, if any. */
    Finding.@Nullable End limit() {
        return limit;
    }

    boolean allowsStates(long states) {
        if (states > allowance.states()) {
            limit = Finding.End.STATES;
        }
        return limit == null;
    }

    /** Reports progress if it is time to, and returns whether the search may go on. */
    boolean check(PositionStore store, long bytes, int ruledOut) {
        long now = System.nanoTime();
        if (now - nextReport > 0) {
            nextReport = now + NANOS_BETWEEN_REPORTS;
            allowance.watcher().progress(store.size(), ruledOut);
        }
        if (Thread.currentThread().isInterrupted()) {
            limit = Finding.End.INTERRUPT;
        } else if (now - allowance.deadline() > 0) {
            limit = Finding.End.TIME;
        } else if (bytes > mostBytes || store.isNearlyFull()) {
            limit = Finding.End.MEMORY;
        }
        return limit == null;
    }
}
