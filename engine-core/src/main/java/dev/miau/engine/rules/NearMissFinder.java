package dev.miau.engine.rules;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntSet;
import dev.miau.engine.internal.board.Symbols;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Looks around each word for what would have been a sentence, but for one fault. */
final class NearMissFinder {
    private static final String GAP = "___";
    private static final int ANY_WORD = Symbols.PREDICATE | Symbols.IS | Symbols.AND;

    private final List<Thing> words;
    private final Board board;
    private final IntSet read;
    private final IntSet readAcross;
    private final IntSet readDown;
    private final List<NearMiss> found = new ArrayList<>();

    NearMissFinder(Level level, Ledger ledger) {
        words = level.things().stream()
                .filter(thing -> thing.isWord() && level.contains(thing.cell()))
                .toList();
        board = new Board(level.width(), level.height(), words, new Symbols(words, List.of()));
        read = new IntSet(board.cellCount());
        readAcross = new IntSet(board.cellCount());
        readDown = new IntSet(board.cellCount());
        for (Sentence sentence : ledger.sentences()) {
            Span span = sentence.span();
            int step = span.axis() == Axis.HORIZONTAL ? 1 : board.stride();
            int first = (span.start().y() + 1) * board.stride() + span.start().x() + 1;
            for (int offset = 0; offset < span.length(); offset++) {
                read.add(first + offset * step);
                along(step).add(first + offset * step);
            }
        }
    }

    List<NearMiss> find() {
        int[] steps = {1, board.stride()};
        // ANDs come last, since those that a broken sentence accounts for do not dangle.
        for (int role : new int[] {Symbols.IS, Symbols.NOUN, Symbols.AND}) {
            for (int cell = 0; cell < board.cellCount(); cell++) {
                if (!board.hasWord(cell, role)) {
                    continue;
                }
                for (int step : steps) {
                    switch (role) {
                        case Symbols.IS -> aroundIs(cell, step);
                        case Symbols.NOUN -> afterNoun(cell, step);
                        default -> aroundAnd(cell, step);
                    }
                }
            }
        }
        found.sort(Comparator.comparing(miss -> miss.span().start()));
        return List.copyOf(found);
    }

    private void aroundIs(int is, int step) {
        int before = is - step;
        int after = is + step;
        boolean subject = board.hasWord(before, Symbols.NOUN);
        boolean predicate = board.hasWord(after, Symbols.PREDICATE);
        if (along(step).has(is) || (subject && predicate)) {
            return;
        }
        if (subject && !board.hasWord(after, Symbols.AND)) {
            add(NearMiss.Kind.NO_PREDICATE, reach(before, -step, Symbols.NOUN), after, step, is, after);
        } else if (predicate && board.hasWord(before, Symbols.PROPERTY)) {
            NearMiss.Kind kind =
                    board.hasWord(after, Symbols.NOUN) ? NearMiss.Kind.BACKWARD : NearMiss.Kind.PROPERTY_AS_SUBJECT;
            int last = reach(after, step, kind == NearMiss.Kind.BACKWARD ? Symbols.NOUN : Symbols.PREDICATE);
            add(kind, reach(before, -step, Symbols.PREDICATE), last, step, is, Board.NONE);
        } else if (predicate && !board.hasWord(before, Symbols.AND)) {
            add(NearMiss.Kind.NO_SUBJECT, before, reach(after, step, Symbols.PREDICATE), step, is, before);
        }
    }

    private void afterNoun(int noun, int step) {
        int gap = noun + step;
        if (board.isOnGrid(gap)
                && !board.hasWord(gap, ANY_WORD)
                && board.hasWord(gap + step, Symbols.PREDICATE)
                && !read.has(noun)
                && !read.has(gap + step)) {
            int last = reach(gap + step, step, Symbols.PREDICATE);
            add(NearMiss.Kind.NO_IS, reach(noun, -step, Symbols.NOUN), last, step, gap, gap);
        }
    }

    private void aroundAnd(int and, int step) {
        int before = and - step;
        int after = and + step;
        boolean left = board.hasWord(before, Symbols.PREDICATE);
        boolean right = board.hasWord(after, Symbols.PREDICATE);
        if (read.has(and) || along(step).has(and) || (!left && !right)) {
            return;
        }
        int missing = left ? after : before;
        boolean mendable = left != right && !board.hasWord(missing, ANY_WORD);
        add(NearMiss.Kind.DANGLING_AND, before, after, step, and, mendable ? missing : Board.NONE);
    }

    /** Follows {@code AND word} outward for as long as the words have the role. */
    private int reach(int from, int step, int role) {
        int end = from;
        while (board.hasWord(end + step, Symbols.AND) && board.hasWord(end + 2 * step, role)) {
            end += 2 * step;
        }
        return end;
    }

    private void add(NearMiss.Kind kind, int first, int last, int step, int pivot, int gap) {
        boolean hasUnreadWord = false;
        for (int cell = first; cell <= last; cell += step) {
            hasUnreadWord |= cell != gap && !read.has(cell);
        }
        if (!hasUnreadWord) {
            return;
        }
        List<String> texts = new ArrayList<>();
        int joint = kind == NearMiss.Kind.DANGLING_AND ? Symbols.AND : Symbols.IS;
        for (int cell = first; cell <= last; cell += step) {
            boolean term = (cell - pivot) / step % 2 != 0;
            int role = cell == pivot ? joint : term ? termRole(kind, cell < pivot) : Symbols.AND;
            texts.add(cell == gap ? GAP : textAt(cell, role));
            if (!term) {
                along(step).add(cell);
            }
        }
        Span span = new Span(step == 1 ? Axis.HORIZONTAL : Axis.VERTICAL, board.place(first), board.place(last));
        found.add(new NearMiss(kind, span, texts, gap == Board.NONE ? null : board.place(gap)));
    }

    /** Of a stack, the word to show is one that would be read once the fault is mended. */
    private static int termRole(NearMiss.Kind kind, boolean beforeJoint) {
        boolean subject = switch (kind) {
            case NO_IS, NO_PREDICATE -> beforeJoint;
            case BACKWARD -> !beforeJoint;
            default -> false;
        };
        return subject ? Symbols.NOUN : Symbols.PREDICATE;
    }

    /** Returns the cell's first word in the role, or else its first word. */
    private String textAt(int cell, int role) {
        int wanted = board.hasWord(cell, role) ? role : ANY_WORD;
        return IntStream.iterate(board.firstIn(cell), word -> word != Board.NONE, board::nextInCell)
                .filter(word -> (board.role(word) & wanted) != 0)
                .mapToObj(word -> words.get(word).name())
                .min(Words.ORDER)
                .orElse(GAP);
    }

    private IntSet along(int step) {
        return step == 1 ? readAcross : readDown;
    }
}
