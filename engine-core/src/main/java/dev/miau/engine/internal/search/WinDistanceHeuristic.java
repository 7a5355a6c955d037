package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import org.jspecify.annotations.Nullable;

/** A win needs its rules to form, as {@link RuleFormationBound} and {@link WalkToPushBound} bound that, and its two objects to meet. */
final class WinDistanceHeuristic extends Heuristic {

    private static final int MOST_PAIRS = 200;

    /** Of many placements about this many are followed up. The rest are known only to take longer. */
    private static final int NEAREST_PLACEMENTS = 24;

    private final Board board;
    private final StaticAnalysis analysis;
    private final WordReach reach;
    private final PlacementFinder placements;
    private final RuleFormationBound ruleBound;
    private final WalkToPushBound pushBound;
    private final SearchBoard searchBoard;
    private final long relevantWords;
    private final IntList words = new IntList();
    private final int cutoff;
    private final BoundCache boundCache;
    private final JitBoundary<WordBounds> lookUp = new JitBoundary<>(after -> boundsOf(after == 1));
    private final JitBoundary<Long> findPlacements = new JitBoundary<>(this::findPlacements);
    private final JitBoundary<int[]> findPairs;
    private final JitBoundary<WordBounds> computeBounds = new JitBoundary<>(this::computeBounds);

    /** The bounds of the position that the board went to. Most moves leave them as they are. */
    private @Nullable WordBounds unchanged;

    WinDistanceHeuristic(SearchBoard searchBoard, StaticAnalysis analysis, Goal goal, BoundCache boundCache) {
        this.searchBoard = searchBoard;
        this.boundCache = boundCache;
        board = searchBoard.referee().board();
        this.analysis = analysis;
        reach = analysis.reach();
        placements = new PlacementFinder(board, reach);
        ruleBound = new RuleFormationBound(board, analysis, goal);
        pushBound = new WalkToPushBound(searchBoard.referee(), analysis);
        relevantWords = analysis.relevantWords();
        findPairs = new JitBoundary<>(tooMany -> ruleBound.find(placements, presentNouns(), tooMany));
        cutoff = chooseCutoff();
    }

    @Override
    void forget() {
        unchanged = null;
    }

    @Override
    int moves(int enough) {
        boolean changed = searchBoard.changedAny(relevantWords);
        WordBounds bounds = changed ? null : unchanged;
        if (bounds == null) {
            bounds = lookUp.run(changed ? 1 : 0);
            unchanged = changed ? unchanged : bounds;
        }
        int ready = NEVER;
        int later = cutoff;
        for (int pair : bounds.winningPairs()) {
            int forRules = RuleFormationBound.moves(pair);
            if (forRules >= Math.min(ready, later) || ready <= enough || (forRules > 0 && later <= enough)) {
                break;
            }
            int moves = Math.max(forRules, distance(pair));
            if (forRules == 0) {
                ready = Math.min(ready, moves);
            } else {
                later = Math.min(later, moves);
            }
        }
        int[] pushes = bounds.pushes();
        if (later < ready && ready > enough && pushes != null) {
            later = Math.max(
                    later,
                    pushBound.moves(pushes, pushBound.walker(), Math.max(later, enough), Math.min(ready, cutoff)));
        }
        return Math.max(1, Math.min(ready, later));
    }

    private int chooseCutoff() {
        findPlacements(NEVER);
        // With no cutoff, a level that cannot be won at all is seen at once.
        if (placements.size() <= NEAREST_PLACEMENTS * 2
                || ruleBound.find(placements, presentNouns(), NEVER).length == 0) {
            return NEVER;
        }
        IntList moves = new IntList();
        for (int i = 0; i < placements.size(); i++) {
            moves.add(placements.get(i).moves());
        }
        moves.sort();
        return Math.max(2, moves.get(NEAREST_PLACEMENTS));
    }

    private long presentNouns() {
        long present = 0;
        for (long rest = analysis.possibleNouns(); rest != 0; rest &= rest - 1) {
            present |= board.firstObject(Long.numberOfTrailingZeros(rest)) != Board.NONE ? Long.lowestOneBit(rest) : 0;
        }
        return present;
    }

    private WordBounds boundsOf(boolean after) {
        PositionDelta position = after ? searchBoard.position() : searchBoard.here();
        long present = presentNouns();
        words.clear();
        words.add(pushBound.walker() == Board.NONE ? 0 : 1);
        int symbols = board.symbols().count();
        for (int i = 0; i < position.size() && searchBoard.wordOf(position.get(i)) < symbols; i++) {
            if (StaticAnalysis.has(relevantWords, searchBoard.wordOf(position.get(i)))) {
                words.add(position.get(i));
            }
        }
        WordBounds known = boundCache.find(words, present);
        if (known == null) {
            known = computeBounds.run(cutoff);
            boundCache.keep(words, known);
        }
        return known;
    }

    private WordBounds computeBounds(int tooMany) {
        long nouns = findPlacements.run(tooMany);
        int[] found = findPairs.run(tooMany);
        return new WordBounds(
                words.toArray(),
                presentNouns(),
                found,
                found.length == 0 || pushBound.walker() == Board.NONE ? null : pushBound.find(placements, nouns));
    }

    /** Returns the nouns that are YOU or WIN now. */
    private long findPlacements(int tooMany) {
        long nouns = pushBound.nouns();
        placements.find(analysis.possibleNouns(), ruleBound.predicates() | nouns, tooMany);
        return nouns;
    }

    /** All that moves in a turn moves the same way, so two objects come at most one step closer. */
    private int distance(int pair) {
        int oneNoun = RuleFormationBound.oneNoun(pair);
        int otherNoun = RuleFormationBound.otherNoun(pair);
        int nearest = oneNoun == otherNoun ? 0 : NEVER;
        int pairs = 0;
        for (int one = board.firstObject(oneNoun); one != Board.NONE && nearest > 0; one = board.nextAlike(one)) {
            int x = reach.x[board.cell(one)];
            int y = reach.y[board.cell(one)];
            for (int other = board.firstObject(otherNoun); other != Board.NONE; other = board.nextAlike(other)) {
                int cell = board.cell(other);
                nearest = Math.min(nearest, Math.abs(reach.x[cell] - x) + Math.abs(reach.y[cell] - y));
                if (++pairs > MOST_PAIRS) {
                    return 0;
                }
            }
        }
        return nearest;
    }
}
