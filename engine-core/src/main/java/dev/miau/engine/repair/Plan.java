package dev.miau.engine.repair;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.turn.Referee;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A route without its walks: the moves that push, sink, crumble or win, and where each is made from. An edit that blocks a shortcut's
 * walk seldom closes it, and one that opens a shorter walk makes a shortcut, so walking a plan afresh finds most wins with no search.
 * The walks are a guess, and only playing the route shows whether it wins.
 */
record Plan(List<Action> actions) {
    /** The cell is null where several objects are YOU, so that every move counts. */
    record Action(@Nullable Cell from, Move move) {}

    private static final List<Move> MOVES = List.of(Move.values());

    /** Takes a player that is on the edit with which the route wins. */
    static Plan of(Route route, RoutePlayer player) {
        Referee referee = player.start();
        Board board = referee.board();
        List<Action> actions = new ArrayList<>();
        for (Move move : route.moves()) {
            int walker = loneWalker(referee);
            Cell from = walker == Board.NONE ? null : board.place(board.cell(walker));
            int changes = board.changes();
            if (player.step(move)
                    && (from == null || board.changes() > changes + 1 || referee.status() != Status.PLAYING)) {
                actions.add(new Action(from, move));
            }
        }
        return new Plan(actions);
    }

    /** Returns the plan's route after an edit, with the shortest walks, if that wins. */
    @Nullable
    Route walk(Edit edit, RoutePlayer player) {
        Referee referee = player.on(edit).start();
        List<Move> played = new ArrayList<>();
        for (int i = 0; i < actions.size() && referee.status() == Status.PLAYING; i++) {
            Action action = actions.get(i);
            List<Move> moves = action.from == null ? new ArrayList<>() : way(referee, edit.afterTrims(action.from));
            if (moves == null) {
                return null;
            }
            moves.add(action.move);
            for (Move move : moves) {
                if (player.step(move)) {
                    played.add(move);
                }
            }
        }
        return referee.status() == Status.WON && played.size() <= Limits.MOVES ? new Route(played) : null;
    }

    private static @Nullable List<Move> way(Referee referee, @Nullable Cell to) {
        Board board = referee.board();
        int walker = loneWalker(referee);
        int goal = to == null ? Board.NONE : (to.y() + 1) * board.stride() + to.x() + 1;
        if (walker == Board.NONE || goal < 0 || goal >= board.cellCount()) {
            return null;
        }
        int start = board.cell(walker);
        @Nullable Move[] enteredBy = new Move[board.cellCount()];
        IntList reached = new IntList();
        reached.add(start);
        for (int next = 0; next < reached.size() && goal != start && enteredBy[goal] == null; next++) {
            for (Move move : MOVES) {
                int cell = reached.get(next) + board.step(move);
                if (cell != start && enteredBy[cell] == null && isFloor(referee, cell)) {
                    enteredBy[cell] = move;
                    reached.add(cell);
                }
            }
        }
        List<Move> moves = new ArrayList<>();
        for (int cell = goal; cell != start; ) {
            Move move = enteredBy[cell];
            if (move == null) {
                return null;
            }
            moves.add(move);
            cell -= board.step(move);
        }
        Collections.reverse(moves);
        return moves;
    }

    private static boolean isFloor(Referee referee, int cell) {
        Board board = referee.board();
        for (int thing = board.firstIn(cell); thing != Board.NONE; thing = board.nextInCell(thing)) {
            if (referee.rules().is(thing, RuleTable.STOP | RuleTable.PUSH | RuleTable.SINK | RuleTable.DEFEAT)) {
                return false;
            }
        }
        return board.isOnGrid(cell);
    }

    private static int loneWalker(Referee referee) {
        Board board = referee.board();
        IntList nouns = referee.rules().youNouns();
        int walker = Board.NONE;
        for (int i = 0; i < nouns.size(); i++) {
            for (int you = board.firstObject(nouns.get(i)); you != Board.NONE; you = board.nextAlike(you)) {
                if (walker != Board.NONE) {
                    return Board.NONE;
                }
                walker = you;
            }
        }
        return walker;
    }
}
