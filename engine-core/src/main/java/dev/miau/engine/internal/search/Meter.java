package dev.miau.engine.internal.search;

import org.jspecify.annotations.Nullable;

/** Holds one search to its allowance. */
final class Meter {
    private static final long NANOS_BETWEEN_REPORTS = 100_000_000;

    private final Allowance allowance;
    private long nextReport = System.nanoTime() + NANOS_BETWEEN_REPORTS;
    private long mostBytes = bytesAtHand(0);
    private boolean collected;
    private Finding.@Nullable End limit;

    Meter(Allowance allowance) {
        this.allowance = allowance;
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
        } else if (bytes > allowance.bytes() || !fits(bytes) || store.isNearlyFull()) {
            limit = Finding.End.MEMORY;
        }
        return limit == null;
    }

    /** What looked taken at the start may have been the garbage of an earlier search, so ask again before giving up. */
    private boolean fits(long bytes) {
        if (bytes > mostBytes * allowance.heapShare() && !collected) {
            collected = true;
            System.gc();
            mostBytes = bytesAtHand(bytes);
        }
        return bytes <= mostBytes * allowance.heapShare();
    }

    private static long bytesAtHand(long ours) {
        Runtime runtime = Runtime.getRuntime();
        return runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory() + ours;
    }
}
