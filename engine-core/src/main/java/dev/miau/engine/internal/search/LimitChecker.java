package dev.miau.engine.internal.search;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Holds one search to its limits. */
final class LimitChecker {
    private static final long NANOS_BETWEEN_REPORTS = 100_000_000;

    /** A search that asks for no more does not look at the heap. It may be a warm-up, before the program has read its files. */
    private static final long BYTES_ALWAYS_FREE = 2 << 20;

    /** What the program itself needs of the heap. More is mostly the garbage of an earlier search, which costs no room. */
    private static final AtomicLong LEAST_IN_USE = new AtomicLong(Long.MAX_VALUE);

    private final SearchLimits limits;
    private long nextReport = System.nanoTime() + NANOS_BETWEEN_REPORTS;
    private final long mostBytes;
    private SearchResult.@Nullable End limit;

    LimitChecker(SearchLimits limits) {
        this.limits = limits;
        mostBytes = limits.bytes() <= BYTES_ALWAYS_FREE
                ? limits.bytes()
                : Math.min(
                        Math.min(limits.bytes(), PositionStore.MOST_BYTES), (long) (limits.heapShare() * freeHeap()));
    }

    /** Returns the limit that was met, if any. */
    SearchResult.@Nullable End limit() {
        return limit;
    }

    boolean allowsBytes(long bytes) {
        return bytes <= mostBytes;
    }

    boolean allowsStates(long states) {
        if (states > limits.states()) {
            limit = SearchResult.End.STATES;
        }
        return limit == null;
    }

    /** Reports progress if it is time to, and returns whether the search may go on. */
    boolean check(long states, long work, long bytes, int ruledOut) {
        long now = System.nanoTime();
        if (now - nextReport > 0) {
            nextReport = now + NANOS_BETWEEN_REPORTS;
            limits.watcher().progress(states, ruledOut);
        }
        if (Thread.currentThread().isInterrupted()) {
            limit = SearchResult.End.INTERRUPT;
        } else if (now - limits.deadline() > 0) {
            limit = SearchResult.End.TIME;
        } else if (bytes > mostBytes) {
            limit = SearchResult.End.MEMORY;
        } else if (work > limits.work() && limit == null) {
            limit = SearchResult.End.WORK;
        }
        return limit == null;
    }

    private static long freeHeap() {
        Runtime runtime = Runtime.getRuntime();
        return runtime.maxMemory()
                - LEAST_IN_USE.accumulateAndGet(runtime.totalMemory() - runtime.freeMemory(), Math::min);
    }
}
