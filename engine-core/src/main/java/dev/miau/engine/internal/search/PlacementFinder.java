package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.Symbols;
import dev.miau.engine.level.Words;
import java.util.Arrays;

/**
 * The ways in which rules could form, going only by where the words stand: any subject, IS and predicate may be brought
 * into line, and each AND on the board lets them stand two cells further apart.
 */
final class PlacementFinder {
    /** A word that could stand {@code offset} cells from the IS, and the alignment of the two. */
    private static final class Arm {
        private final WordAlignment alignment;
        private int symbol;
        private int cell;
        private int offset;

        Arm(WordReach reach) {
            alignment = new WordAlignment(reach);
        }
    }

    private final Board board;
    private final WordReach reach;
    private final WordAlignment is;
    private final WordAlignment whole;
    private final int and;

    // Each word as its symbol and its cell.
    private final IntList subjects = new IntList();
    private final IntList predicates = new IntList();

    private Arm[] arms = {};
    private RulePlacement[] found = {};
    private int size;
    private int ands;
    private int cutoff;

    PlacementFinder(Board board, WordReach reach) {
        this.board = board;
        this.reach = reach;
        and = board.symbols().of(Words.AND);
        is = new WordAlignment(reach);
        whole = new WordAlignment(reach);
    }

    /** Returns the most placements that this board could have. */
    static double most(Board board) {
        double[] words = new double[Symbols.AND + 1];
        for (int thing = 0; thing < board.thingCount(); thing++) {
            words[board.role(thing)]++;
        }
        double spacings = (words[Symbols.AND] + 1) * (words[Symbols.AND] + 2);
        return words[Symbols.NOUN] * words[Symbols.IS] * (words[Symbols.NOUN] + words[Symbols.PROPERTY]) * spacings;
    }

    int size() {
        return size;
    }

    RulePlacement get(int index) {
        return found[index];
    }

    /** Finds the placements of these sets of symbols that take fewer moves than {@code tooMany}. */
    void find(long subjectSymbols, long predicateSymbols, int tooMany) {
        size = 0;
        cutoff = tooMany;
        list(StaticAnalysis.bit(and), subjects);
        ands = subjects.size() / 2;
        list(subjectSymbols, subjects);
        list(predicateSymbols, predicates);
        for (int word = board.firstIsWord(); word != Board.NONE; word = board.nextAlike(word)) {
            int isCell = board.cell(word);
            is.start(isCell);
            for (int unitX = 0; unitX <= 1; unitX++) {
                int heads = addArms(subjects, isCell, unitX, -1, 0);
                if (heads > 0) {
                    combine(heads, addArms(predicates, isCell, unitX, 1, heads), isCell, unitX);
                }
            }
        }
    }

    private void list(long wanted, IntList words) {
        words.clear();
        for (long rest = wanted; rest != 0; rest &= rest - 1) {
            int symbol = Long.numberOfTrailingZeros(rest);
            for (int word = board.firstWord(symbol); word != Board.NONE; word = board.nextAlike(word)) {
                words.add(symbol);
                words.add(board.cell(word));
            }
        }
    }

    /** Adds the words that could get to one side of the IS in time. Returns the number of arms. */
    private int addArms(IntList words, int isCell, int unitX, int side, int before) {
        int count = before;
        int end = words.size();
        for (int links = 0; links <= ands; links++) {
            int offset = side * (1 + 2 * links);
            int dx = offset * unitX;
            int dy = offset - dx;
            int x = reach.x[isCell] + dx;
            int y = reach.y[isCell] + dy;
            for (int i = 0; i < end; i += 2) {
                int cell = words.get(i + 1);
                if (Math.abs(reach.x[cell] - x) + Math.abs(reach.y[cell] - y) >= cutoff || cell == isCell) {
                    continue;
                }
                if (count == arms.length) {
                    arms = Arrays.copyOf(arms, count + 1);
                    arms[count] = new Arm(reach);
                }
                Arm arm = arms[count];
                if (arm.alignment.extend(is, cell, dx, dy)) {
                    arm.symbol = words.get(i);
                    arm.cell = cell;
                    arm.offset = offset;
                    count++;
                }
            }
        }
        return count;
    }

    private void combine(int heads, int all, int isCell, int unitX) {
        int unitY = 1 - unitX;
        int longest = 2 + 2 * ands;
        for (int h = 0; h < heads; h++) {
            Arm head = arms[h];
            for (int t = heads; t < all; t++) {
                Arm tail = arms[t];
                if (head.alignment.movesWith(tail.alignment) < cutoff
                        && tail.cell != head.cell
                        && tail.offset - head.offset <= longest
                        && whole.extend(head.alignment, tail.cell, tail.offset * unitX, tail.offset * unitY)
                        && whole.hasRoomFor(isCell, 0, 0)
                        && whole.hasRoomFor(head.cell, head.offset * unitX, head.offset * unitY)) {
                    RulePlacement placement = next();
                    placement.subject = head.symbol;
                    placement.predicate = tail.symbol;
                    placement.across = whole.movesAcross();
                    placement.down = whole.movesDown();
                    placement.setWords(head.cell, isCell, tail.cell, head.offset, tail.offset, unitX);
                }
            }
        }
    }

    private RulePlacement next() {
        if (size == found.length) {
            found = Arrays.copyOf(found, size * 2 + 4);
            for (int i = size; i < found.length; i++) {
                found[i] = new RulePlacement();
            }
        }
        return found[size++];
    }
}
