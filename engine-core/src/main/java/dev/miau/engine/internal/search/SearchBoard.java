package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.turn.Referee;
import dev.miau.engine.internal.turn.TurnListener;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Status;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One thread's board. It goes to any stored position, tries a move there, and takes the move back. */
final class SearchBoard implements TurnListener {
    /** In the order in which routes of one length are preferred. Opposite moves differ in the lowest bit. */
    static final List<Move> MOVES = List.of(Move.UP, Move.DOWN, Move.LEFT, Move.RIGHT);

    static final int ALL_MOVES = 15;
    private static final int FIRST_ACROSS = 2;

    private final Referee referee;
    private final @Nullable ClaimTracker tracker;
    private final TurnListener listener;
    private final WalkMap walks;
    private final Board board;
    private final RuleTable rules;
    private final boolean mayPrune;
    private final boolean sinksAtStart;
    private final int cellBits;
    private final int symbolCount;
    private final IntList removed = new IntList();
    private final IntList winningPairs = new IntList();

    // The things that the move being tried has changed, and each one's type and cell before it.
    private final int[] touched;
    private final int[] oldTypes;
    private final int[] oldCells;
    private int touchedCount;
    private int changesHeard;

    private final PositionDelta changes;
    private final PositionDelta tried;
    private PositionDelta here;
    private PositionDelta target;

    private boolean positionIsKnown;
    private boolean movedWord;
    private boolean onlyMoved;

    SearchBoard(Level level) {
        this(level, Goal.ANY_WIN);
    }

    SearchBoard(Level level, Goal goal) {
        referee = new Referee(level, level.things());
        Claim claim = goal.claim();
        tracker = claim == null ? null : new ClaimTracker(level, referee, claim, goal.countCap());
        listener = tracker == null ? this : new ListenerPair(this, tracker.counter());
        board = referee.board();
        rules = referee.rules();
        mayPrune = PruningScope.covers(level);
        walks = new WalkMap(referee, level.frail().isPresent());
        cellBits = Integer.SIZE - Integer.numberOfLeadingZeros(board.cellCount() - 1);
        symbolCount = board.symbols().count();
        if (((long) symbolCount << cellBits) * 4 >= PositionDelta.CODES) {
            throw new IllegalArgumentException(level.id() + ": too many different nouns to search: " + symbolCount);
        }
        int things = board.thingCount();
        sinksAtStart = referee.hasSinkWithCompany();
        touched = new int[things];
        oldTypes = new int[things];
        oldCells = new int[things];
        Arrays.fill(oldCells, Board.NONE);
        changes = new PositionDelta(things);
        tried = new PositionDelta(things);
        here = new PositionDelta(things);
        target = new PositionDelta(things);
    }

    Referee referee() {
        return referee;
    }

    /** Only a goal with a claim has one. */
    ClaimTracker tracker() {
        return Objects.requireNonNull(tracker);
    }

    boolean hasLoneWalker() {
        return walks.loneWalker() != Board.NONE;
    }

    boolean mayPrune() {
        return mayPrune;
    }

    /** Words have the lowest codes. */
    boolean isAboutWord(int code) {
        return code >> 1 >> cellBits < symbolCount;
    }

    void goTo(PositionStore store, int node) {
        store.read(node, target);
        goToTarget();
    }

    void goToStart() {
        target.clear();
        goToTarget();
    }

    /** Plays a move for good, unless it is rejected or ends the game, and returns the position. */
    PositionDelta advance(Move move) {
        walks.standStill(0);
        boolean goesOn = play(move) && referee.status() == Status.PLAYING;
        PositionDelta next = goesOn ? position() : here;
        changes.clear();
        target.setToSum(next, changes);
        takeBack();
        goToTarget();
        return here;
    }

    private void goToTarget() {
        changes.setToDifference(target, here);
        for (int i = 0; i < changes.size(); i++) {
            int code = changes.get(i);
            if ((code & 1) == 0) {
                int type = typeOf(code);
                int thing = board.firstIn(cellOf(code));
                while (board.type(thing) != type) {
                    thing = board.nextInCell(thing);
                }
                board.remove(thing);
                removed.add(thing);
            }
        }
        for (int i = 0; i < changes.size(); i++) {
            int code = changes.get(i);
            if ((code & 1) != 0) {
                board.restore(removed.removeLast(), typeOf(code), cellOf(code));
            }
        }
        PositionDelta spare = here;
        here = target;
        target = spare;
        referee.resume(true);
        if (tracker != null) {
            tracker.load(here);
        }
    }

    /** Finds the exits of the position that the board went to. Where nothing can just walk, they are the given moves. */
    WalkMap findExits(int moves, int longest) {
        if (!mayPrune || (here.size() == 0 && sinksAtStart) || countsWalking() || !walks.explore(longest)) {
            walks.standStill(moves);
        }
        return walks;
    }

    private boolean countsWalking() {
        return tracker != null && hasLoneWalker() && tracker.countsStepsOf(walks.loneWalker());
    }

    /** Walks to one of the exits and makes its move. Returns false if that is rejected. Otherwise {@link #takeBack} must follow. */
    boolean play(int exit) {
        int walker = walks.walker();
        if (walker != Board.NONE) {
            touch(walker);
            board.move(walker, WalkMap.cell(exit));
        }
        if (play(MOVES.get(WalkMap.move(exit)))) {
            return true;
        }
        takeBack();
        return false;
    }

    private boolean play(Move move) {
        referee.resume(here.size() > 0);
        winningPairs.clear();
        positionIsKnown = false;
        movedWord = false;
        onlyMoved = true;
        changesHeard = board.changes();
        if (tracker != null) {
            tracker.counter().startTurn();
        }
        boolean accepted = referee.play(move, listener);
        if (changesHeard != board.changes()) {
            throw new IllegalStateException("a phase changed the board without telling its listener");
        }
        return accepted;
    }

    /** Returns the position that the move led to, or that the board went to if none is being tried. */
    PositionDelta position() {
        if (touchedCount == 0) {
            return here;
        }
        if (!positionIsKnown) {
            positionIsKnown = true;
            changes.clear();
            for (int i = 0; i < touchedCount; i++) {
                int thing = touched[i];
                changes.add(code(oldTypes[thing], oldCells[thing]));
                if (board.cell(thing) != Board.NONE) {
                    changes.add(code(board.type(thing), board.cell(thing)) + 1);
                }
            }
            changes.sort();
            tried.setToSum(here, changes);
            if (tracker != null) {
                tracker.store(tried);
            }
        }
        return tried;
    }

    /** Returns whether the move did nothing but shift things. */
    boolean onlyMoved() {
        return onlyMoved;
    }

    /**
     * Returns the moves that need no trying after this one, as bits, if it was a plain walk: every YOU object, and nothing
     * else, went from a cell of its own to a cell of its own. The opposite move only undoes that. A turn that rounds an
     * empty corner gives the same as the other way round it, which comes first in the order U, D, L, R if this move is across.
     */
    int needlessAfter(int move) {
        if (!mayPrune
                || !onlyMoved
                || movedWord
                || walks.walker() != Board.NONE
                || (tracker != null && tracker.hasCountChanged())) {
            return 0;
        }
        int needless = move < FIRST_ACROSS ? 0 : (1 << FIRST_ACROSS) - 1;
        int stride = board.stride();
        int walkers = 0;
        IntList nouns = rules.youNouns();
        for (int i = 0; i < nouns.size(); i++) {
            for (int you = board.firstObject(nouns.get(i)); you != Board.NONE; you = board.nextAlike(you)) {
                int before = oldCells[you];
                if (before == Board.NONE || board.firstIn(before) != Board.NONE || board.hasCompany(you)) {
                    return 0;
                }
                if (needless != 0) {
                    int now = board.cell(you);
                    needless &= (board.isVacant(before - stride) && board.isVacant(now - stride) ? 1 : 0)
                            | (board.isVacant(before + stride) && board.isVacant(now + stride) ? 2 : 0);
                }
                walkers++;
            }
        }
        return walkers == touchedCount ? needless | (1 << (move ^ 1)) : 0;
    }

    /** Returns how many things the walk and its move have changed. */
    int touchedCount() {
        return touchedCount;
    }

    int touched(int index) {
        return touched[index];
    }

    /** Returns the object that walked to the exit, or {@link Board#NONE}. */
    int walker() {
        return walks.walker();
    }

    /** Returns the YOU noun and the WIN noun of each contact that won, one after the other. */
    IntList winningPairs() {
        return winningPairs;
    }

    void takeBack() {
        while (touchedCount > 0) {
            int thing = touched[--touchedCount];
            if (onlyMoved) {
                board.move(thing, oldCells[thing]);
            } else {
                if (board.cell(thing) != Board.NONE) {
                    board.remove(thing);
                }
                board.restore(thing, oldTypes[thing], oldCells[thing]);
            }
            oldCells[thing] = Board.NONE;
        }
    }

    @Override
    public void moved(int thing, int to) {
        movedWord |= board.isWord(thing);
        touch(thing);
    }

    @Override
    public void transformed(int object, int noun) {
        change(object);
    }

    @Override
    public void crumbled(int object, int noun) {
        change(object);
    }

    @Override
    public void sunk(int thing, int by) {
        change(thing);
    }

    @Override
    public void defeated(int object, int by) {
        change(object);
    }

    @Override
    public void won(int object, int by) {
        for (int other = board.firstIn(board.cell(object)); other != Board.NONE; other = board.nextInCell(other)) {
            if (rules.is(other, RuleTable.WIN)) {
                winningPairs.add(board.symbol(object));
                winningPairs.add(board.symbol(other));
            }
        }
    }

    @Override
    public void blocked(int cell) {}

    @Override
    public void readAfterMove() {}

    @Override
    public void frailMover(int object) {}

    @Override
    public void handover(int object) {}

    @Override
    public void readAfterContact() {}

    private void change(int thing) {
        onlyMoved = false;
        touch(thing);
    }

    private void touch(int thing) {
        changesHeard++;
        if (oldCells[thing] == Board.NONE) {
            touched[touchedCount++] = thing;
            oldTypes[thing] = board.type(thing);
            oldCells[thing] = board.cell(thing);
        }
    }

    private int code(int type, int cell) {
        int rank = (type >> 1) + (~type & 1) * symbolCount;
        return ((rank << cellBits) | cell) << 1;
    }

    int cellOf(int code) {
        return (code >> 1) & ((1 << cellBits) - 1);
    }

    int typeOf(int code) {
        int rank = code >> 1 >> cellBits;
        return rank < symbolCount ? rank * 2 + 1 : (rank - symbolCount) * 2;
    }
}
