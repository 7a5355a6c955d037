package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.turn.Referee;
import java.util.Arrays;

/**
 * Where the one YOU object can walk with nothing else changing, and the exits of that area: the moves that push, sink, win or do
 * anything more than walk. The search stores only the positions that exits lead to. An exit is four times a cell, plus the move.
 */
final class WalkMap {
    private static final int MOVE_BITS = 2;
    private static final int ANY_EFFECT = ~0;

    /** Stands among the properties for the bare fact that a cell has something in it. */
    private static final int OCCUPIED = 1 << 30;

    private final Board board;
    private final RuleTable rules;
    private final int[] steps = new int[SearchBoard.MOVES.size()];
    private final boolean crumbles;

    /** By cell: {@link #walked} if this exploration has walked there, and one more if it found that the cell never gives way. */
    private final int[] marks;

    private final int[] distances;
    private final byte[] lastMoves;
    private final int[] queue;
    private final IntList exits = new IntList();
    private int walked;
    private int farthest = Integer.MAX_VALUE;
    private int walker = Board.NONE;

    WalkMap(Referee referee, boolean crumbles) {
        board = referee.board();
        rules = referee.rules();
        this.crumbles = crumbles;
        Arrays.setAll(steps, move -> board.step(SearchBoard.MOVES.get(move)));
        marks = new int[board.cellCount()];
        distances = new int[marks.length];
        lastMoves = new byte[marks.length];
        queue = new int[marks.length];
    }

    static int cell(int exit) {
        return exit >> MOVE_BITS;
    }

    static int move(int exit) {
        return exit & ((1 << MOVE_BITS) - 1);
    }

    /** Lists the given moves, as bits, with no walk before them. */
    void standStill(int moves) {
        walker = Board.NONE;
        farthest = Integer.MAX_VALUE;
        exits.clear();
        for (; moves != 0; moves &= moves - 1) {
            exits.add(Integer.numberOfTrailingZeros(moves));
        }
    }

    /**
     * Lists the exits that take up to so many moves, the nearest first. Returns false, having done nothing, if even a plain step would do
     * more than walk.
     */
    boolean explore(int longest) {
        int you = loneWalker();
        if (you == Board.NONE) {
            return false;
        }
        walker = you;
        exits.clear();
        if (walked > Integer.MAX_VALUE - 4) {
            Arrays.fill(marks, 0);
            walked = 0;
        }
        int mark = walked += 2;
        int effects = effects(you);
        queue[0] = board.cell(you);
        marks[queue[0]] = mark;
        distances[queue[0]] = 0;
        // Trying the moves in order makes each walk the first of the shortest.
        int head = 0;
        int tail = 1;
        for (; head < tail && distances[queue[head]] < longest; head++) {
            int cell = queue[head];
            for (int move = 0; move < steps.length; move++) {
                int next = cell + steps[move];
                if (marks[next] >= mark) {
                    continue;
                }
                int found = board.isVacant(next) ? 0 : propertiesIn(next);
                if ((found & effects) == 0) {
                    marks[next] = mark;
                    distances[next] = distances[cell] + 1;
                    lastMoves[next] = (byte) move;
                    queue[tail++] = next;
                } else if (found < 0) {
                    marks[next] = mark + 1;
                } else {
                    exits.add((cell << MOVE_BITS) | move);
                }
            }
        }
        farthest = head < tail ? longest : Integer.MAX_VALUE;
        return true;
    }

    /** Returns whether there may be exits that were too far to list. */
    boolean isCutShort() {
        return farthest != Integer.MAX_VALUE;
    }

    /** Puts the exits in the order of their routes: U, D, L, R. */
    void sortByRoute() {
        if (walker == Board.NONE || exits.size() < 2) {
            return;
        }
        exits.clear();
        int start = queue[0];
        for (int cell = start, move = 0; cell != start || move < steps.length; move++) {
            if (move == steps.length) {
                move = lastMoves[cell];
                cell -= steps[move];
                continue;
            }
            int next = cell + steps[move];
            if (marks[next] < walked) {
                exits.add((cell << MOVE_BITS) | move);
            } else if (marks[next] == walked
                    && next != start
                    && lastMoves[next] == move
                    && distances[next] < farthest) {
                cell = next;
                move = -1;
            }
        }
    }

    /** Returns the object that walks, or {@link Board#NONE}. */
    int walker() {
        return walker;
    }

    IntList exits() {
        return exits;
    }

    /** Returns how many moves it takes to walk to the exit and make its move. */
    int length(int exit) {
        return walker == Board.NONE ? 1 : distances[cell(exit)] + 1;
    }

    /** Returns those moves, as places in {@link SearchBoard#MOVES}. */
    byte[] moves(int exit) {
        byte[] moves = new byte[length(exit)];
        moves[moves.length - 1] = (byte) move(exit);
        for (int i = moves.length - 2, cell = cell(exit); i >= 0; cell -= steps[moves[i--]]) {
            moves[i] = lastMoves[cell];
        }
        return moves;
    }

    /** Returns the bits of a {@link RoutePrefix} for those moves, after so many others. */
    int prefix(int exit, int before) {
        if (before >= RoutePrefix.MOVES) {
            return 0;
        }
        int at = before + length(exit) - 1;
        int bits = RoutePrefix.move(at, move(exit));
        for (int cell = cell(exit); at > before; cell -= steps[lastMoves[cell]]) {
            bits |= RoutePrefix.move(--at, lastMoves[cell]);
        }
        return bits;
    }

    /** Returns the YOU object if there is only one, and nothing happens when it steps out of its cell. */
    int loneWalker() {
        int you = Board.NONE;
        IntList nouns = rules.youNouns();
        for (int i = 0; i < nouns.size(); i++) {
            int object = board.firstObject(nouns.get(i));
            if (object != Board.NONE) {
                if (you != Board.NONE || board.nextAlike(object) != Board.NONE) {
                    return Board.NONE;
                }
                you = object;
            }
        }
        IntList changing = rules.changingNouns();
        for (int i = 0; i < changing.size(); i++) {
            if (board.firstObject(changing.get(i)) != Board.NONE) {
                return Board.NONE;
            }
        }
        if (you == Board.NONE || rules.is(you, RuleTable.WIN | RuleTable.DEFEAT)) {
            return Board.NONE;
        }
        for (int thing = board.firstIn(board.cell(you)); thing != Board.NONE; thing = board.nextInCell(thing)) {
            if (thing != you && ((rules.properties(thing) | OCCUPIED) & effects(you)) != 0) {
                return Board.NONE;
            }
        }
        return you;
    }

    /** Returns what a cell must not have for the walker to pass through unnoticed. */
    private int effects(int you) {
        return rules.is(you, RuleTable.SINK) ? ANY_EFFECT : ~(OCCUPIED | (crumbles ? 0 : RuleTable.FRAIL));
    }

    /** Returns the properties of all that is in a cell that is not vacant, or -1 if it never gives way. */
    private int propertiesIn(int cell) {
        int found = board.isOnGrid(cell) ? OCCUPIED : -1;
        for (int thing = board.firstIn(cell); thing != Board.NONE; thing = board.nextInCell(thing)) {
            found |= Referee.blocks(rules.properties(thing)) ? -1 : rules.properties(thing);
        }
        return found;
    }
}
