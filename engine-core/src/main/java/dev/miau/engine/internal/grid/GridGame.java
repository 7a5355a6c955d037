package dev.miau.engine.internal.grid;

import static dev.miau.engine.internal.grid.GridPosition.CELL_BITS;
import static dev.miau.engine.internal.grid.GridPosition.CELL_MASK;
import static dev.miau.engine.internal.grid.GridPosition.WALKERS_CELL;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.JitBoundary;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Status;
import java.util.List;

/**
 * Makes moves in a board's position. A move is <i>plain</i> if things only shift, or if it must leave nothing that is YOU. Those
 * are made on the grids, and the referee plays all the others. Whatever may keep a move from being plain is gathered as
 * <i>doubts</i>, with no branch, since Java compiles a method again for each branch that it had not seen taken.
 */
public final class GridGame {
    // What a move comes to. They are ints so that they pass a JitBoundary as they are.

    /** Every walker took a step, and nothing else happened. The opposite move only undoes that. */
    public static final int FREE_STEP = 0;

    /** Some walkers took a step, and nothing else happened. */
    public static final int STEP = 1;

    /** Anything else after which the game goes on. */
    public static final int TURN = 2;

    public static final int WON = 3;

    /** The move is rejected, or the game is lost. The position may then be anything. */
    public static final int NOTHING = 4;

    /** The referee must play it. */
    static final int NOT_PLAIN = 5;

    private static final int SIGN = Long.SIZE - 1;

    private final GridBoard grids;
    private final GridPosition position;
    private final long[] nounsOf;
    private final List<Move> moves;
    private final int[] steps;
    private final JitBoundary.OfInt byReferee = new JitBoundary.OfInt(this::byReferee);
    private final JitBoundary.OfInt push = new JitBoundary.OfInt(this::push);
    private final JitBoundary.OfInt moveCrowd = new JitBoundary.OfInt(this::moveCrowd);
    private final CrowdMove crowd;

    /** Each line of things that is pushed: its first cell, and the free cell after its last. */
    private final int[] lines = new int[GridPosition.MOST_WALKERS * 2];

    private int linesEnd;
    private long crowdMoves;

    /** Takes the moves in the order of their numbers. */
    public GridGame(GridBoard grids, Board board, List<Move> moves) {
        this.grids = grids;
        this.moves = moves;
        position = grids.position;
        crowd = new CrowdMove(grids);
        nounsOf = grids.objects.stacks.symbols;
        steps = new int[moves.size()];
        for (int move = 0; move < steps.length; move++) {
            steps[move] = board.step(moves.get(move));
        }
    }

    /** Makes a move, and returns what it came to. */
    public int play(int move) {
        if (position.walkers == 0) {
            return moveCrowd.run(move);
        }
        NounSets rules = grids.rules();
        byte[] words = grids.words.grid(position.words);
        byte[] objects = grids.objects.grid(position.objects);
        long present = grids.present();
        long walkers = position.walkers;
        long ifSeveral = (CELL_MASK - walkers) >> SIGN;
        long special = rules.contact | rules.solid;
        // Walkers that are solid get in each other's way.
        long doubts = (nounsOf[objects[WALKERS_CELL]] & (rules.contact | (rules.solid & ifSeveral)))
                | (rules.changing & present);
        int step = steps[move];
        int outcome = FREE_STEP;
        long after = 0;
        linesEnd = 0;
        for (int shift = 0; walkers >>> shift != 0; shift += CELL_BITS) {
            int cell = (int) (walkers >>> shift) & CELL_MASK;
            int next = cell + step;
            doubts |= words[cell] | (nounsOf[objects[cell]] & special);
            long nouns = nounsOf[objects[next]];
            if ((words[next] | (nouns & (special | Stacks.EDGE_BIT))) != 0) {
                outcome = STEP;
                long met = nouns & rules.contact;
                int end = next;
                while ((nouns & rules.blocking) == 0 && (words[end] | (nouns & rules.push)) != 0) {
                    end += step;
                    nouns = nounsOf[objects[end]];
                    // Nothing in the line crumbles, since each cell that is left is also entered.
                    met |= nouns & (rules.sink | (rules.push & rules.contact));
                }
                if ((nouns & rules.blocking) != 0) {
                    next = cell;
                    met = 0;
                } else if (end != next) {
                    lines[linesEnd++] = next;
                    lines[linesEnd++] = end;
                } else if ((doubts | ifSeveral | (met & ~rules.defeat & ~rules.sink)) == 0) {
                    // The one walker has met DEFEAT or SINK, and nothing else.
                    return NOTHING;
                }
                doubts |= met;
            }
            after |= (long) next << shift;
        }
        outcome = doubts != 0 ? NOT_PLAIN : linesEnd > 0 ? push.run(step) : outcome;
        if (outcome == NOT_PLAIN) {
            return byReferee.run(move);
        }
        position.walkers = (outcome & ifSeveral) == FREE_STEP ? after : sorted(after, objects[WALKERS_CELL]);
        return after == walkers ? NOTHING : outcome;
    }

    private int moveCrowd(int move) {
        crowdMoves++;
        int outcome = crowd.draft(steps[move]);
        int drafted = outcome <= TURN ? takeDrafts(crowd.movedWords, 1, 0) : outcome;
        if (drafted != TURN) {
            return drafted == NOT_PLAIN ? byReferee.run(move) : NOTHING;
        }
        crowd.keepCells();
        return outcome;
    }

    /** Returns how many moves were made with more YOU objects than a position lists. Each takes far longer than any other. */
    public long crowdMoves() {
        return crowdMoves;
    }

    private int byReferee(int move) {
        Status status = grids.play(moves.get(move));
        return status == Status.PLAYING ? TURN : status == Status.WON ? WON : NOTHING;
    }

    private long sorted(long cells, int stack) {
        int[] nouns = grids.objects.stacks.members(stack);
        for (int pass = nouns.length - 1; pass > 0; pass--) {
            for (int i = 0; i < pass; i++) {
                long low = (cells >>> (i * CELL_BITS)) & CELL_MASK;
                long high = (cells >>> ((i + 1) * CELL_BITS)) & CELL_MASK;
                long swap = (low ^ high) & ((high - low + ((long) (nouns[i + 1] - nouns[i]) << CELL_BITS)) >> SIGN);
                cells ^= ((swap << CELL_BITS) | swap) << (i * CELL_BITS);
            }
        }
        return cells;
    }

    /** Shifts the lines. That is plain unless it splits or joins a stack of objects. */
    private int push(int step) {
        NounSets rules = grids.rules();
        byte[] words = grids.words.grid(position.words);
        byte[] objects = grids.objects.grid(position.objects);
        grids.words.draft(position.words);
        grids.objects.draft(position.objects);
        int movedWords = 0;
        int movedObjects = 0;
        long doubts = 0;
        for (int i = 0; i < linesEnd; i += 2) {
            int word = Stacks.EMPTY;
            int object = Stacks.EMPTY;
            for (int cell = lines[i]; cell != lines[i + 1] + step; cell += step) {
                grids.words.set(cell, word);
                word = words[cell];
                movedWords |= word;
                long nouns = nounsOf[objects[cell]];
                if (((nouns & rules.push) | object) != 0) {
                    doubts |= nouns & ~rules.push;
                    grids.objects.set(cell, object);
                    object = objects[cell];
                    movedObjects |= object;
                }
            }
        }
        return takeDrafts(movedWords, movedObjects, doubts);
    }

    /** Makes the drafts the position, unless there are doubts or their rules act in this turn. Takes 0 for a draft that is as it was. */
    private int takeDrafts(int movedWords, int movedObjects, long doubts) {
        NounSets rules = grids.rules();
        long present = grids.present();
        int newWords = movedWords == 0 ? position.words : grids.words.number();
        NounSets newRules = grids.rulesOf(newWords);
        if (((newRules.you | newRules.changing | newRules.frail) & present) == 0) {
            return NOTHING;
        }
        if ((doubts | (newRules.differences(rules) & present)) != 0) {
            return NOT_PLAIN;
        }
        position.words = newWords;
        if (movedObjects != 0) {
            grids.takeObjects(present);
        }
        return TURN;
    }
}
