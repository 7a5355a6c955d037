package dev.miau.engine.internal.search;

import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One search of one level. A* and several beam searches take turns by the work that they have done, never by the clock, so a
 * result does not depend on the machine unless time or memory ends it. A win that one finds bounds them all.
 */
public final class Search {
    /** What a search is for. That decides how the work is shared. */
    public enum Aim {
        /** The first of the shortest wins, or nothing. */
        SHORTEST(3_000_000, 0.06),

        /** That, or else the shortest win found. */
        BEST(50_000, 1.5),

        /** The same, where the hint is a win that is likely to be nearly the shortest. */
        SHORTEN(50_000, 0.15),
        /** The first win found, where there may as well be none. */
        CHECK(20_000, 0.7),
        /** The first win found. */
        ANY(5_000, 6);

        /** The work that A* does before the beams start, which is all that a small level needs. */
        private final int headStart;

        /** The work of the beams together, for each unit that A* does after that. */
        private final double beamShare;

        Aim(int headStart, double beamShare) {
            this.headStart = headStart;
            this.beamShare = beamShare;
        }
    }

    /**
     * A route near which there may be a better one.
     *
     * @param route its moves
     * @param counts whether it is itself a win that the goal counts, but for its length
     */
    public record Hint(Route route, boolean counts) {}

    /** Beams that have found nothing with so much more work than A* may well be on a level that cannot be won. */
    private static final long GREATEST_LEAD_OF_BEAMS = 40_000_000;

    /** Each {@link ThreeWordTable} is made once in a process. The large one pays only in a long proof of a long win. */
    private static final int WORK_BEFORE_LARGE_TABLE = 1_500_000;

    private static final int MOVES_BEFORE_LARGE_TABLE = 22;
    private static final int WORK_BEFORE_SMALL_TABLE = 5_000;

    private final SearchSpace space;
    private final Aim aim;
    private final List<WideningSearch> beams;
    private final long[] beamWork;
    private @Nullable AStar proof;
    private long proofWork;
    private int ruledOut;

    private Search(SearchSpace space, Aim aim, int ruledOut) {
        this.ruledOut = ruledOut;
        this.space = space;
        this.aim = aim;
        proof = new AStar(space);
        beams = Stream.of(Beam.Focus.values())
                .map(focus -> new WideningSearch(space, focus))
                .toList();
        beamWork = new long[beams.size()];
    }

    /** Searches for the wins that count. */
    public static SearchResult run(Level level, Goal goal, Aim aim, @Nullable Hint hint, SearchLimits limits) {
        try {
            int ruledOut = 0;
            if (aim == Aim.SHORTEST) {
                SearchResult quick = QuickSearch.run(level, goal, limits);
                if (quick.end() != SearchResult.End.WORK) {
                    return quick;
                }
                ruledOut = quick.ruledOut();
            }
            try (SearchSpace space = new SearchSpace(level, goal, hint == null ? null : hint.route, limits)) {
                if (hint != null && hint.counts) {
                    space.offer(hint.route);
                }
                return new Search(space, aim, ruledOut).run();
            }
        } catch (OutOfMemoryError full) {
            Route known = hint != null && hint.counts && hint.route.length() <= goal.longest() ? hint.route : null;
            return new SearchResult(SearchResult.End.MEMORY, known, 0, 0, 0, 0);
        }
    }

    private SearchResult run() {
        try {
            return search();
        } catch (OutOfMemoryError full) {
            // Something else took the memory that was free. The stores must go before anything is allocated.
            proof = null;
            for (int i = 0; i < beams.size(); i++) {
                beams.get(i).giveUp();
            }
            return unproven(SearchResult.End.MEMORY);
        }
    }

    private SearchResult search() {
        while ((aim != Aim.ANY && aim != Aim.CHECK) || space.best() == null) {
            if (proof != null) {
                ruledOut = Math.max(ruledOut, proof.ruledOut());
                if (proof.isDone()) {
                    return proven(proof);
                }
            }
            if (aim != Aim.ANY && proofWork >= WORK_BEFORE_SMALL_TABLE) {
                boolean isLong = proofWork >= WORK_BEFORE_LARGE_TABLE && ruledOut >= MOVES_BEFORE_LARGE_TABLE;
                space.sharpenEstimates(isLong ? ThreeWordTable.Size.LARGE : ThreeWordTable.Size.SMALL);
            }
            makeRoom();
            if (!space.check(bytes(), ruledOut) || !takeTurn()) {
                return unproven(SearchResult.End.MEMORY);
            }
        }
        return result(SearchResult.End.WIN, space.best());
    }

    private SearchResult proven(AStar done) {
        if (space.best() == null) {
            return result(done.wasCutShort() ? SearchResult.End.LENGTH : SearchResult.End.NO_WIN, null);
        }
        beams.forEach(WideningSearch::giveUp);
        Route first = new FirstRouteFinder(space, done).find();
        return first != null ? result(SearchResult.End.WIN, first) : unproven(SearchResult.End.MEMORY);
    }

    /** Lets the strategy that is furthest behind its share expand a batch. Returns false if none is left. */
    private boolean takeTurn() {
        int next = -1;
        long allBeams = 0;
        for (int i = 0; i < beams.size(); i++) {
            allBeams += beamWork[i];
            if (!beams.get(i).isDone() && (next < 0 || beamWork[i] < beamWork[next])) {
                next = i;
            }
        }
        double share =
                Math.min((proofWork - aim.headStart) * aim.beamShare, (double) proofWork + GREATEST_LEAD_OF_BEAMS);
        if (proof != null && (next < 0 || allBeams >= share)) {
            proofWork += workOfStep(proof);
        } else if (next >= 0) {
            beamWork[next] += workOfStep(beams.get(next));
        }
        return proof != null || next >= 0;
    }

    private long workOfStep(Strategy strategy) {
        long before = space.work();
        strategy.step();
        return space.work() - before + 1;
    }

    /** When memory runs out, the largest strategy goes. A* stays if nothing else can give the answer. */
    private void makeRoom() {
        while (!space.limitChecker().allowsBytes(bytes())) {
            WideningSearch largest = Collections.max(beams, Comparator.comparingLong(Strategy::bytes));
            if (proof != null && aim != Aim.SHORTEST && proof.bytes() > largest.bytes()) {
                proof = null;
            } else if (largest.bytes() > 0) {
                largest.giveUp();
            } else {
                return;
            }
        }
    }

    /** Takes the limit to name if none was noted. */
    private SearchResult unproven(SearchResult.End otherwise) {
        return result(
                Objects.requireNonNullElse(space.limitChecker().limit(), otherwise),
                aim == Aim.SHORTEST ? null : space.best());
    }

    private SearchResult result(SearchResult.End end, @Nullable Route route) {
        return new SearchResult(end, route, ruledOut, space.states(), space.work(), bytes());
    }

    private long bytes() {
        long bytes = proof == null ? 0 : proof.bytes();
        for (WideningSearch beam : beams) {
            bytes += beam.bytes();
        }
        return bytes;
    }
}
