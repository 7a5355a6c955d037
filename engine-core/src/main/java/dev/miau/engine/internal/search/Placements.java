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
final class Placements {
    private final Board board;
    private final Symbols symbols;
    private final Formation is;
    private final Formation head;
    private final Formation whole;
    private final int and;

    // Each word as its symbol and its cell.
    private final IntList subjects = new IntList();
    private final IntList predicates = new IntList();

    private Placement[] found = {};
    private int size;
    private int horizon;

    Placements(Board board, Reach reach) {
        this.board = board;
        symbols = board.symbols();
        and = symbols.of(Words.AND);
        is = new Formation(reach);
        head = new Formation(reach);
        whole = new Formation(reach);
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

    Placement get(int index) {
        return found[index];
    }

    /** Finds the placements of these sets of symbols that take fewer moves than {@code tooMany}. */
    void find(long subjectSymbols, long predicateSymbols, int tooMany) {
        size = 0;
        horizon = tooMany;
        list(subjectSymbols, subjects);
        list(predicateSymbols, predicates);
        int ands = 0;
        if (and != Board.NONE) {
            for (int word = board.firstWord(and); word != Board.NONE; word = board.nextAlike(word)) {
                ands++;
            }
        }
        for (int word = board.firstIsWord(); word != Board.NONE; word = board.nextAlike(word)) {
            is.start(board.cell(word));
            for (int unitX = 0; unitX <= 1; unitX++) {
                placeSubjects(board.cell(word), unitX, ands);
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

    private void placeSubjects(int isCell, int unitX, int ands) {
        for (int before = 0; before <= ands; before++) {
            int back = -1 - 2 * before;
            for (int i = 0; i < subjects.size(); i += 2) {
                int cell = subjects.get(i + 1);
                if (cell != isCell
                        && head.extend(is, cell, back * unitX, back * (1 - unitX))
                        && head.moves() < horizon) {
                    for (int after = 0; after <= ands - before; after++) {
                        placePredicates(subjects.get(i), cell, isCell, unitX, back, 1 + 2 * after);
                    }
                }
            }
        }
    }

    private void placePredicates(int subject, int subjectCell, int isCell, int unitX, int back, int ahead) {
        int unitY = 1 - unitX;
        for (int i = 0; i < predicates.size(); i += 2) {
            int cell = predicates.get(i + 1);
            if (cell != isCell
                    && cell != subjectCell
                    && whole.extend(head, cell, ahead * unitX, ahead * unitY)
                    && whole.moves() < horizon
                    && whole.hasRoomFor(isCell, 0, 0)
                    && whole.hasRoomFor(subjectCell, back * unitX, back * unitY)) {
                Placement placement = next();
                placement.subject = subject;
                placement.predicate = predicates.get(i);
                placement.across = whole.movesAcross();
                placement.down = whole.movesDown();
                placement.setWords(subjectCell, isCell, cell, back, ahead, unitX);
            }
        }
    }

    private Placement next() {
        if (size == found.length) {
            found = Arrays.copyOf(found, size * 2 + 4);
            for (int i = size; i < found.length; i++) {
                found[i] = new Placement();
            }
        }
        return found[size++];
    }
}
