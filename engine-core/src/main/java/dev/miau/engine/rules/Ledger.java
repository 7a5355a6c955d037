package dev.miau.engine.rules;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.board.SentenceScanner;
import dev.miau.engine.internal.board.Symbols;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * The sentences and rules of a board, in reading order. It is immutable, and it comes from the scanner that turns are
 * played with, so it cannot disagree with them.
 */
public final class Ledger {
    private static final Comparator<Thing> STACK_ORDER =
            Comparator.comparing(Thing::name, Words.ORDER).thenComparing(Thing::id);
    private static final Comparator<Sentence> SENTENCE_ORDER = Comparator.comparing(
                    (Sentence sentence) -> sentence.span().start())
            .thenComparing(sentence -> sentence.span().axis())
            .thenComparingInt(Sentence::isOffset);

    private final List<Sentence> sentences;
    private final RuleIndex index;
    private final Map<String, Rule> transforms = new HashMap<>();

    private Ledger(int width, int height, List<Thing> words) {
        Symbols symbols = new Symbols(words, List.of());
        Board board = new Board(width, height, words, symbols);
        sentences = scan(board, width, height, words);
        index = new RuleIndex(sentences, symbols);
        RuleTable table = new RuleTable(board);
        for (int noun : table.changingNouns().toArray()) {
            transforms.put(symbols.name(noun), new Rule(symbols.name(noun), symbols.name(table.becomes(noun))));
        }
    }

    /** Reads a level. Any level can be read, whatever its errors: words off the grid are left out. */
    public static Ledger of(Level level) {
        List<Thing> words = new ArrayList<>();
        for (Thing thing : level.things()) {
            if (thing.isWord() && level.contains(thing.cell())) {
                words.add(thing);
            }
        }
        return new Ledger(level.width(), level.height(), words);
    }

    /** Returns the sentences: by the row and column of their first cell, then across before down, then by their IS. */
    public List<Sentence> sentences() {
        return sentences;
    }

    /** Returns the sentences that give a rule, in the same order. */
    public List<Sentence> sentences(Rule rule) {
        List<Sentence> found = new ArrayList<>();
        index.sentencesOf(rule).forEachRemaining(found::add);
        return Collections.unmodifiableList(found);
    }

    /** Returns the rules in reading order: each stands where its first source stands. */
    public List<Rule> rules() {
        return index.rules();
    }

    /** Returns the rule's place in {@link #rules()}, from 0, or -1 if it does not hold. Takes constant time. */
    public int indexOf(Rule rule) {
        return index.placeOf(rule);
    }

    /** Returns whether the rule holds. */
    public boolean holds(Rule rule) {
        return indexOf(rule) >= 0;
    }

    /** Returns whether objects of the noun have the property. */
    public boolean holds(String noun, Property property) {
        return holds(Rule.of(noun, property));
    }

    /** Returns the exact number of the rule's sources, which is 0 if it does not hold. */
    public long sourceCount(Rule rule) {
        return index.sourceCount(rule);
    }

    /** Returns the rule's sources in reading order. There can be billions, so the stream is lazy. */
    public Stream<Source> sources(Rule rule) {
        return sources(rule, 0);
    }

    /** Returns the rule's sources but the first {@code skipped}, which are passed over by arithmetic. */
    public Stream<Source> sources(Rule rule, long skipped) {
        SourceIterator sources = new SourceIterator(rule, index.sentencesOf(rule));
        sources.skip(skipped);
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(sources, Spliterator.ORDERED), false);
    }

    /**
     * Returns the key of the reading order that puts one of two rules before the other.
     *
     * @throws IllegalArgumentException unless they are different rules that both hold
     */
    public OrderKey decidingKey(Rule one, Rule other) {
        if (one.equals(other) || !holds(one) || !holds(other)) {
            throw new IllegalArgumentException(one + " and " + other + " are not two rules that hold");
        }
        return index.decidingKey(indexOf(one), indexOf(other));
    }

    /** Returns the rule that turns this noun's objects into something else: none under X IS X, else the first. */
    public Optional<Rule> transformOf(String noun) {
        return Optional.ofNullable(transforms.get(noun));
    }

    private static List<Sentence> scan(Board board, int width, int height, List<Thing> words) {
        List<Sentence> found = new ArrayList<>();
        Map<Integer, WordLine> lines = new HashMap<>();
        new SentenceScanner(board).scan((first, is, last, step) -> {
            boolean across = step == 1;
            Cell start = board.place(first);
            WordLine line = lines.computeIfAbsent(
                    across ? start.y() : ~start.x(), key -> new WordLine(new WordStack[across ? width : height]));
            for (int cell = first, place = across ? start.x() : start.y(); cell <= last; cell += step, place++) {
                if (line.stacks()[place] == null) {
                    line.stacks()[place] = new WordStack(stackAt(cell, board, words), board.symbols());
                }
            }
            Span span = new Span(across ? Axis.HORIZONTAL : Axis.VERTICAL, start, board.place(last));
            found.add(new Sentence(span, (is - first) / step, line));
        });
        found.sort(SENTENCE_ORDER);
        return List.copyOf(found);
    }

    private static List<Thing> stackAt(int cell, Board board, List<Thing> words) {
        List<Thing> stack = new ArrayList<>();
        for (int word = board.firstIn(cell); word != Board.NONE; word = board.nextInCell(word)) {
            stack.add(words.get(word));
        }
        stack.sort(STACK_ORDER);
        return stack;
    }
}
