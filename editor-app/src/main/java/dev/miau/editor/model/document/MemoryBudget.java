package dev.miau.editor.model.document;

import dev.miau.engine.level.World;
import java.util.function.LongFunction;

/**
 * Shares one part of the heap between the undo history and the searches. What is left is for the window, and for
 * reading and saving the world.
 */
public final class MemoryBudget {
    private static final double SHARE_OF_HEAP = 0.6;
    private static final double LEAST_SHARE_OF_HEAP = 0.05;
    private static final double HISTORY_SHARE = 0.8;

    /** The open thing, the file's thing and its bytes, and twice those bytes while they are saved. */
    private static final int BYTES_AN_OPEN_THING = 600;

    private final long heap;
    private final Signal ranShort = new Signal();
    private long things;
    private long history;
    private long lent;

    public MemoryBudget(long heapBytes) {
        heap = heapBytes;
    }

    /** Fires when searches must stop, to make room for something that matters more. */
    public Signal ranShort() {
        return ranShort;
    }

    /** Runs a search, on any thread, with a share of the bytes that neither the history nor another search has. */
    public <T> T lend(double share, LongFunction<T> search) {
        long bytes;
        synchronized (this) {
            bytes = Math.max(1, (long) (share * (total() - history - lent)));
            lent += bytes;
        }
        try {
            return search.apply(bytes);
        } finally {
            synchronized (this) {
                lent -= bytes;
            }
        }
    }

    synchronized boolean isLent() {
        return lent > 0;
    }

    synchronized long forHistory() {
        return (long) (HISTORY_SHARE * total());
    }

    synchronized void setHistory(long bytes) {
        history = bytes;
    }

    synchronized void setWorld(World world) {
        things = world.fixtures().stream()
                .mapToLong(fixture -> fixture.level().things().size())
                .sum();
    }

    private long total() {
        return (long)
                Math.max(LEAST_SHARE_OF_HEAP * heap, SHARE_OF_HEAP * heap - (double) things * BYTES_AN_OPEN_THING);
    }
}
