package dev.miau.engine.repair;

import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Lists pairs of edits, the cheapest first. Each must keep the route by itself, and each known shortcut must be closed by one of the two.
 * That is looked up rather than played, so most pairs cost nanoseconds.
 */
final class EditPairs {
    private static final int PAIRS_BETWEEN_CHECKS = 1024;

    /** Which of the single edits have been played against one shortcut, and which closed it. */
    private record Closers(BitSet played, BitSet closing) {}

    /** The next pair whose first edit is this one. Its cost is that of the two alone. */
    private record Pair(int first, int second, int cost) {}

    private final List<Candidate> singles;
    private final Judge judge;
    private final TrialRun run;
    private final IdentityHashMap<Route, Closers> closers = new IdentityHashMap<>();
    private final Queue<Pair> waiting =
            new PriorityQueue<>(Comparator.comparingInt(Pair::cost).thenComparingInt(Pair::first));

    /** Takes the single edits in the order of their cost. */
    EditPairs(List<Candidate> singles, Judge judge, TrialRun run) {
        this.singles = singles;
        this.judge = judge;
        this.run = run;
        for (int first = 0; first + 1 < singles.size(); first++) {
            queue(first, first + 1);
        }
    }

    /** Returns null when there is none left, or no time. */
    @Nullable
    Edit next() {
        while (!waiting.isEmpty() && run.goesOn()) {
            Pair pair = waiting.remove();
            Route open = leftOpen(pair);
            queue(pair.first, open == null ? pair.second + 1 : nextToClose(open, pair.second + 1));
            Edit first = singles.get(pair.first).edit();
            Edit both = first.plus(singles.get(pair.second).edit().steps());
            if (open == null
                    && SingleEdits.fit(both.steps().get(0), both.steps().get(1))
                    && leavesGrid(both)) {
                return both;
            }
        }
        return null;
    }

    private boolean leavesGrid(Edit edit) {
        Level level = judge.fixture().level();
        return edit.rows().size() < level.height() && edit.columns().size() < level.width();
    }

    private void queue(int first, int second) {
        if (second < singles.size()) {
            waiting.add(new Pair(
                    first,
                    second,
                    singles.get(first).cost() + singles.get(second).cost()));
        }
    }

    private @Nullable Route leftOpen(Pair pair) {
        for (Route shortcut : judge.shortcuts()) {
            if (!closes(pair.first, shortcut) && !closes(pair.second, shortcut)) {
                return shortcut;
            }
        }
        return null;
    }

    private int nextToClose(Route shortcut, int from) {
        Closers known = closersOf(shortcut);
        int single = from;
        while (single < singles.size()
                && !closes(single, shortcut)
                && (single % PAIRS_BETWEEN_CHECKS != 0 || run.goesOn())) {
            int closing = known.closing.nextSetBit(single);
            single = Math.min(known.played.nextClearBit(single), closing < 0 ? singles.size() : closing);
        }
        return single;
    }

    private boolean closes(int single, Route shortcut) {
        Closers known = closersOf(shortcut);
        if (!known.played.get(single)) {
            known.played.set(single);
            known.closing.set(single, judge.closes(singles.get(single).edit(), shortcut));
        }
        return known.closing.get(single);
    }

    private Closers closersOf(Route shortcut) {
        return closers.computeIfAbsent(shortcut, any -> new Closers(new BitSet(), new BitSet()));
    }
}
