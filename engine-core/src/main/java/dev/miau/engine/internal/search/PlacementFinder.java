package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.JitBoundary;
import dev.miau.engine.internal.board.Symbols;
import dev.miau.engine.level.Words;
import java.util.Arrays;

/**
 * The ways in which rules could form, going only by where the words stand: any subject, IS and predicate may be brought
 * into line, and each AND on the board lets them stand two cells further apart.
 */
final class PlacementFinder {
    /** It lists no more than this. {@link StaticAnalysis} refuses a level that has so many. */
    static final int MOST = 20_000;

    /** A word that could stand {@code offset} cells from the IS, the AND that would link it, and their alignment with the IS. */
    private static final class Arm {
        private final WordAlignment alignment;
        private int word;
        private int cell;
        private int and;
        private int andCell;
        private int offset;

        Arm(WordReach reach) {
            alignment = new WordAlignment(reach);
        }

        boolean uses(int other) {
            return other != Board.NONE && (other == cell || other == andCell);
        }

        void addTo(RulePlacement placement) {
            placement.add(word, cell, offset);
            if (and != Board.NONE) {
                placement.add(and, andCell, offset - Integer.signum(offset));
            }
        }
    }

    /** Some of the board's words, and where they are. */
    private static final class WordList {
        private int[] things = {};
        private int[] cells = {};
        private int size;

        /**
         * Keeps those from {@code first} on in the order of their cells. Alike words lie on each thread's board in an order of its own, which must not show in an estimate.
         */
        void add(int word, int cell, int first) {
            if (size == things.length) {
                things = Arrays.copyOf(things, size * 2 + 32);
                cells = Arrays.copyOf(cells, things.length);
            }
            int at = size++;
            for (; at > first && cells[at - 1] > cell; at--) {
                things[at] = things[at - 1];
                cells[at] = cells[at - 1];
            }
            things[at] = word;
            cells[at] = cell;
        }
    }

    private final Board board;
    private final WordReach reach;
    private final Exclusions exclusions;
    private final int most;
    private final boolean[] skipped;
    private final WordAlignment is;
    private final long andBit;

    private final WordList subjects = new WordList();
    private final WordList predicates = new WordList();
    private final WordList ands = new WordList();
    private final WordList ises = new WordList();
    private final long isBit;
    private final JitBoundary<Boolean> findAll = new JitBoundary<>(this::findAll);
    private Arm[] arms = {};
    private RulePlacement[] found = {};
    private int armCount;
    private int size;
    private int cutoff;

    /** @param skipped the cells whose words are left out */
    PlacementFinder(Board board, StaticAnalysis analysis, boolean[] skipped) {
        this.board = board;
        reach = analysis.reach();
        exclusions = analysis.exclusions();
        most = analysis.mostPlacements;
        this.skipped = skipped;
        andBit = StaticAnalysis.bit(board.symbols().of(Words.AND));
        is = new WordAlignment(reach);
        isBit = StaticAnalysis.bit(board.symbols().of(Words.IS));
    }

    /** Returns the most placements that this board could have. */
    static double most(Board board) {
        double[] words = new double[Symbols.AND + 1];
        for (int thing = 0; thing < board.thingCount(); thing++) {
            words[board.role(thing)]++;
        }
        double arms = 1 + words[Symbols.AND] * words[Symbols.AND];
        return 2
                * words[Symbols.NOUN]
                * words[Symbols.IS]
                * (words[Symbols.NOUN] + words[Symbols.PROPERTY])
                * arms
                * arms;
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
        list(predicateSymbols, predicates);
        if (predicates.size == 0) {
            return;
        }
        list(subjectSymbols, subjects);
        list(andBit, ands);
        list(isBit, ises);
        findAll.run(0);
    }

    private boolean findAll(int unused) {
        for (int i = 0; i < ises.size; i++) {
            int word = ises.things[i];
            int isCell = ises.cells[i];
            is.start(isCell);
            for (int unitX = 0; unitX <= 1; unitX++) {
                armCount = 0;
                addArms(predicates, isCell, unitX, 1);
                int tails = armCount;
                if (tails > 0) {
                    addArms(subjects, isCell, unitX, -1);
                    combine(tails, word, unitX);
                }
            }
        }
        return true;
    }

    private void list(long wanted, WordList words) {
        words.size = 0;
        for (long rest = wanted; rest != 0; rest &= rest - 1) {
            int symbol = Long.numberOfTrailingZeros(rest);
            int first = words.size;
            for (int word = board.firstWord(symbol); word != Board.NONE; word = board.nextAlike(word)) {
                if (!skipped[board.cell(word)]) {
                    words.add(word, board.cell(word), first);
                }
            }
        }
    }

    /** Adds the words that could get to one side of the IS in time. */
    private void addArms(WordList words, int isCell, int unitX, int side) {
        long step = Box.offset(side * unitX, side * (1 - unitX));
        int x = reach.x[isCell] + side * unitX;
        int y = reach.y[isCell] + side * (1 - unitX);
        for (int i = 0; i < words.size; i++) {
            // Most words are too far, and this is quicker to ask than their alignment.
            if (Math.abs(reach.x[words.cells[i]] - x) + Math.abs(reach.y[words.cells[i]] - y) < cutoff) {
                addArm(words.things[i], isCell, side, step);
            }
        }
        for (int i = 0; i < ands.size; i++) {
            for (int links = 1; links <= ands.size; links++) {
                addLinkedArms(words, ands.things[i], isCell, side * (1 + 2 * links), step);
            }
        }
    }

    private void addLinkedArms(WordList words, int and, int isCell, int offset, long step) {
        int andCell = board.cell(and);
        for (int i = 0; i < words.size && andCell != isCell; i++) {
            if (addArm(words.things[i], isCell, offset, step * Math.abs(offset))) {
                Arm arm = arms[armCount - 1];
                arm.and = and;
                arm.andCell = andCell;
                boolean fits = arm.cell != andCell
                        && arm.alignment.extend(arm.alignment, andCell, step * (Math.abs(offset) - 1));
                armCount -= fits && arm.alignment.moves() < cutoff ? 0 : 1;
            }
        }
    }

    private boolean addArm(int word, int isCell, int offset, long shift) {
        if (armCount == arms.length) {
            growArms();
        }
        Arm arm = arms[armCount];
        int cell = board.cell(word);
        if (!arm.alignment.extend(is, cell, shift) || arm.alignment.moves() >= cutoff || cell == isCell) {
            return false;
        }
        arm.word = word;
        arm.cell = cell;
        arm.and = Board.NONE;
        arm.andCell = Board.NONE;
        arm.offset = offset;
        armCount++;
        return true;
    }

    private void combine(int tails, int isWord, int unitX) {
        int longest = 2 + 2 * ands.size;
        for (int h = tails; h < armCount && size < most; h++) {
            Arm head = arms[h];
            for (int t = 0; t < tails; t++) {
                Arm tail = arms[t];
                if (head.alignment.movesWith(tail.alignment) < cutoff
                        && tail.offset - head.offset <= longest
                        && !head.uses(tail.cell)
                        && !head.uses(tail.andCell)) {
                    add(head, tail, isWord, unitX);
                }
            }
        }
    }

    private void add(Arm head, Arm tail, int isWord, int unitX) {
        if (size == found.length) {
            growPlacements();
        }
        RulePlacement placement = found[size];
        if (placement.alignment.join(head.alignment, tail.alignment)) {
            placement.subject = board.symbol(head.word);
            placement.predicate = board.symbol(tail.word);
            placement.start(isWord, board.cell(isWord), unitX);
            head.addTo(placement);
            tail.addTo(placement);
            size += placement.settle() && !exclusions.neverHolds(placement.subject, placement.predicate) ? 1 : 0;
        }
    }

    private void growArms() {
        arms = Arrays.copyOf(arms, armCount * 2 + 8);
        Arrays.setAll(arms, i -> i < armCount ? arms[i] : new Arm(reach));
    }

    private void growPlacements() {
        found = Arrays.copyOf(found, size * 2 + 8);
        Arrays.setAll(found, i -> i < size ? found[i] : new RulePlacement(reach));
    }
}
