package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.JitBoundary;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.board.SentenceScanner;
import dev.miau.engine.internal.board.Symbols;
import org.jspecify.annotations.Nullable;

/** A lower bound on the moves before a rule in force is broken: each of its sources must have a word pushed or sunk. */
final class RuleBreakBound implements SentenceScanner.Listener {
    // Each source of a property: the noun, the property, the cells of their two words, and the step between cells.
    static final int FIRST_CELL = 2;
    static final int LAST_CELL = 3;
    static final int STEP = 4;
    private static final int ENTRY = 5;

    private final Board board;
    private final StaticAnalysis analysis;
    private final FirstPushBound firstPush;
    private final PlacementTimeBound timeBound;
    private final JitBoundary<Boolean> scan;

    private final IntList sources = new IntList();

    private boolean scanned;

    RuleBreakBound(Board board, StaticAnalysis analysis, FirstPushBound firstPush, PlacementTimeBound timeBound) {
        this.board = board;
        this.analysis = analysis;
        this.firstPush = firstPush;
        this.timeBound = timeBound;
        SentenceScanner scanner = new SentenceScanner(board);
        scan = new JitBoundary<>(unused -> {
            sources.clear();
            scanner.scan(this);
            return true;
        });
    }

    /** Takes the board as it stands now. */
    void reset() {
        scanned = false;
    }

    /**
     * Returns the moves before a noun has none of these properties, and a lone walker has then reached the goal if there is one.
     *
     * @param newYou the fewest moves before another object is YOU
     */
    int moves(int noun, int properties, int newYou, short @Nullable [] goal) {
        int slowest = 0;
        for (int at = nextSource(Board.NONE, noun, properties);
                at != Board.NONE;
                at = nextSource(at, noun, properties)) {
            int soonest = Distances.FAR;
            for (int cell = get(at, FIRST_CELL); cell <= get(at, LAST_CELL); cell += get(at, STEP)) {
                soonest = Math.min(soonest, toClear(cell, newYou, goal));
            }
            slowest = Math.max(slowest, soonest);
        }
        return slowest;
    }

    /** Walks over the sources that give a noun one of these properties. It starts and ends at {@link Board#NONE}. */
    int nextSource(int source, int noun, int properties) {
        if (!scanned) {
            scanned = scan.run(0);
        }
        for (int at = source == Board.NONE ? 0 : source + ENTRY; at < sources.size(); at += ENTRY) {
            if (sources.get(at) == noun && (sources.get(at + 1) & properties) != 0) {
                return at;
            }
        }
        return Board.NONE;
    }

    int get(int source, int field) {
        return sources.get(source + field);
    }

    private int toClear(int word, int newYou, short @Nullable [] goal) {
        if (!analysis.reach().open[word]) {
            return Distances.FAR;
        }
        if (firstPush.isCrowded() || analysis.mayHave(board, word, RuleTable.SINK)) {
            return 1;
        }
        int before = firstPush.beforeAny(word);
        if (analysis.reach().pushes[word] == 0) {
            return Distances.FAR;
        }
        return Math.min(
                newYou + 1,
                goal != null && firstPush.hasLoneWalker() ? timeBound.pushThenWalk(word, goal) : before + 1);
    }

    @Override
    public void sentence(int first, int is, int last, int step) {
        for (int cell = is + step; cell <= last; cell += 2 * step) {
            int properties = 0;
            for (int word = board.firstIn(cell); word != Board.NONE; word = board.nextInCell(word)) {
                properties |=
                        board.role(word) == Symbols.PROPERTY ? board.symbols().property(board.symbol(word)) : 0;
            }
            for (int subject = first; subject < is && properties != 0; subject += 2 * step) {
                addSubjects(subject, properties, cell, step);
            }
        }
    }

    private void addSubjects(int cell, int properties, int predicateCell, int step) {
        for (int word = board.firstIn(cell); word != Board.NONE; word = board.nextInCell(word)) {
            if (board.role(word) == Symbols.NOUN) {
                sources.add(board.symbol(word));
                sources.add(properties);
                sources.add(cell);
                sources.add(predicateCell);
                sources.add(step);
            }
        }
    }
}
