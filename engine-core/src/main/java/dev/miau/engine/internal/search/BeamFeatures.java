package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.board.Symbols;
import org.jspecify.annotations.Nullable;

/** Works out a position's features for a {@link Beam}, on one thread. */
final class BeamFeatures {
    /** A crowd of YOU objects is told by a few of them. */
    private static final int MOST_THINGS = 8;

    private static final int MOST_PAIRED = 24;
    private static final int YOU_BIT = 1 << 30;
    /** Puts a position that is new only in a pair well behind those that are new in one thing. */
    private static final int FAMILIAR_PENALTY = 30;

    private final SearchBoard searchBoard;
    private final Board board;
    private final RuleTable rules;
    private final IntList open = new IntList();
    private final IntList changed = new IntList();
    private boolean familiar;

    BeamFeatures(SearchBoard searchBoard) {
        this.searchBoard = searchBoard;
        board = searchBoard.referee().board();
        rules = searchBoard.referee().rules();
    }

    static long mix(long one, long other) {
        long hash = (one * 0x9E3779B97F4A7C15L + other + 1) * 0xD6E8FEB86659FD93L;
        return hash ^ (hash >>> 32);
    }

    /** Returns the features that {@link #find} found room for. */
    IntList open() {
        return open;
    }

    /** Returns the moves to add to that position's estimate. */
    int penalty() {
        return familiar ? FAMILIAR_PENALTY : 0;
    }

    /** Returns whether the position that the board's move led to has room in the beam, if there is one. */
    boolean find(@Nullable Beam beam, int move, int estimate) {
        open.clear();
        familiar = beam != null && beam.focus == Beam.Focus.PAIRS;
        if (beam == null) {
            return true;
        }
        PositionDelta position = searchBoard.position();
        RouteTrack track = beam.track;
        if (track != null && track.passesThrough(position)) {
            open.add(Beam.ALWAYS);
            return true;
        }
        int astray = track == null ? 0 : track.thingsAstray(position, searchBoard);
        if (astray > 1) {
            return false;
        }
        long context = context(position) + astray;
        long focus = beam.focus == Beam.Focus.HALF_SENTENCES ? halfSentences() : estimate;
        int things = listChanged();
        for (int i = 0; i < things; i++) {
            long place = mix(0, changed.get(i) & ~YOU_BIT);
            if (beam.focus == Beam.Focus.PAIRS) {
                familiar &= !beam.addIfOpen(place + mix(-3, rules.fingerprint()), open);
                beam.addIfOpen(context, open);
                addPairs(beam, place, position);
            } else {
                beam.addIfOpen(mix(context + place, (long) move * MOST_THINGS + things), open);
                beam.addIfOpen(mix(context, focus) + place, open);
            }
        }
        return open.size() > 0;
    }

    /**
     * Lists a few of the things that the move changed, each as a number for its type and cell, and returns how many. Their order on a
     * thread's board is by chance, so they are sorted: those that are not YOU come first.
     */
    private int listChanged() {
        changed.clear();
        // The walker tells nothing that the things beside it do not.
        for (int i = searchBoard.walker() != Board.NONE && searchBoard.touchedCount() > 1 ? 1 : 0;
                i < searchBoard.touchedCount();
                i++) {
            int thing = searchBoard.touched(i);
            int place = board.type(thing) * board.cellCount() + Math.max(0, board.cell(thing));
            changed.add(rules.is(thing, RuleTable.YOU) ? place | YOU_BIT : place);
        }
        changed.sort();
        return Math.min(changed.size(), MOST_THINGS);
    }

    /** Stands for the stage of the game: the rules, a claim's count, how many things of each type there are, and those that lie where no one can follow. */
    private long context(PositionDelta position) {
        long context = rules.fingerprint() + ((long) ClaimTracker.countIn(position) << Integer.SIZE);
        for (int i = 0; i < position.size(); i++) {
            int code = position.get(i);
            long type = mix(-1, searchBoard.typeOf(code));
            context += PositionDelta.adds(code) ? type : -type;
            int cell = searchBoard.cellOf(code);
            if (PositionDelta.adds(code) && board.isCrowded(cell) && isDeadly(cell)) {
                context += mix(-2, cell);
            }
        }
        return context;
    }

    private boolean isDeadly(int cell) {
        int thing = board.firstIn(cell);
        while (thing != Board.NONE && !rules.is(thing, RuleTable.DEFEAT)) {
            thing = board.nextInCell(thing);
        }
        return thing != Board.NONE;
    }

    private void addPairs(Beam beam, long first, PositionDelta position) {

        int walkerCell = searchBoard.walker() == Board.NONE ? Board.NONE : board.cell(searchBoard.walker());
        for (int i = 0; i < Math.min(position.size(), MOST_PAIRED); i++) {
            int code = position.get(i);
            if (PositionDelta.adds(code) && searchBoard.cellOf(code) != walkerCell) {
                beam.addIfOpen(
                        first + mix(0, (long) searchBoard.typeOf(code) * board.cellCount() + searchBoard.cellOf(code)),
                        open);
            }
        }
    }

    private long halfSentences() {
        long hash = 0;
        for (int is = board.firstIsWord(); is != Board.NONE; is = board.nextAlike(is)) {
            for (int step = 1; step <= board.stride(); step += board.stride() - 1) {
                hash += wordsIn(board.cell(is) - step, Symbols.NOUN, -step)
                        + wordsIn(board.cell(is) + step, Symbols.PREDICATE, step);
            }
        }
        return hash;
    }

    private long wordsIn(int cell, int role, int side) {
        long hash = 0;
        for (int thing = board.hasWord(cell, role) ? board.firstIn(cell) : Board.NONE;
                thing != Board.NONE;
                thing = board.nextInCell(thing)) {
            hash += board.isWord(thing) ? mix(side, board.type(thing)) : 0;
        }
        return hash;
    }
}
