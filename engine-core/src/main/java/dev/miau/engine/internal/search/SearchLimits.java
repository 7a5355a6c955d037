package dev.miau.engine.internal.search;

import dev.miau.engine.level.Route;
import java.util.function.Consumer;

/**
 * What a search may use.
 *
 * @param deadline when to give up, by {@link System#nanoTime}
 * @param states the most positions to store
 * @param work the most {@link Successors#work} to do, which unlike time is the same on every machine
 * @param bytes the most memory for them
 * @param heapShare the same again, as a share of the heap that nothing else needs
 * @param threads the most threads
 * @param watcher hears now and then how far the search is
 * @param onWin hears of each win that is shorter than any before, on the same thread
 */
public record SearchLimits(
        long deadline,
        long states,
        long work,
        long bytes,
        double heapShare,
        int threads,
        Watcher watcher,
        Consumer<Route> onWin) {
    /** The usual {@link #heapShare}. The rest is for tables while they grow, and for whatever else the program does. */
    public static final double SHARE_OF_FREE_HEAP = 0.6;

    /** Hears of progress, on the thread that called the search. */
    public interface Watcher {
        /** No win has {@code ruledOut} moves or fewer. */
        void progress(long states, int ruledOut);
    }
}
