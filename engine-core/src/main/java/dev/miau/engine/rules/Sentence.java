package dev.miau.engine.rules;

import dev.miau.engine.internal.board.SentenceScanner;
import dev.miau.engine.level.Thing;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The longest run of cells that reads around one IS, on one axis. It takes one word from each cell, and each choice
 * of fitting words is one of its <em>alternatives</em>. These are counted by arithmetic and made on demand, so there
 * may be any number of them.
 */
public final class Sentence {
    private final Span span;
    private final int isOffset;
    private final WordLine line;

    Sentence(Span span, int isOffset, WordLine line) {
        this.span = span;
        this.isOffset = isOffset;
        this.line = line;
    }

    /** Returns the cells from its first word to its last. */
    public Span span() {
        return span;
    }

    /** Returns how many cells its IS lies from its first. */
    public int isOffset() {
        return isOffset;
    }

    /** Returns the words that fit in the cell at {@code offset} from its first, alphabetically. Never empty. */
    public List<Thing> choices(int offset) {
        return cell(Objects.checkIndex(offset, span.length())).words;
    }

    /** Returns the sentence with each cell's fitting words, such as {@code ROCK IS [PUSH+WIN]}. */
    public String text() {
        return text(0, span.length() - 1);
    }

    /** Returns the exact number of alternatives. Twin words in a cell count as two choices. */
    public BigInteger alternatives() {
        return product(fitting());
    }

    /**
     * Returns one alternative, as the chosen word of each cell. They are numbered from 0, alphabetically, with the
     * first cell changing slowest.
     *
     * @throws IndexOutOfBoundsException if there is no such alternative
     */
    public List<Thing> alternative(BigInteger index) {
        if (index.signum() < 0 || index.compareTo(alternatives()) >= 0) {
            throw new IndexOutOfBoundsException("no alternative " + index + " among " + alternatives());
        }
        return choose(fitting(), index);
    }

    /** Returns the different texts of the alternatives, lazily and in their order, such as {@code ROCK IS WIN}. */
    public Stream<String> readings() {
        List<List<String>> texts = fitting().stream()
                .map(choices -> choices.stream().map(Thing::name).distinct().toList())
                .toList();
        BigInteger count = product(texts);
        return Stream.iterate(BigInteger.ZERO, index -> index.compareTo(count) < 0, index -> index.add(BigInteger.ONE))
                .map(index -> String.join(" ", choose(texts, index)));
    }

    /** Returns, lazily, what is left when each word that does not fit is chosen, if a sentence is left at all. */
    public Stream<ShorterReading> shorterReadings() {
        return IntStream.range(0, span.length())
                .mapToObj(offset -> cell(offset).misfits)
                .flatMap(List::stream)
                .filter(this::leavesSentence)
                .map(this::cutAt);
    }

    /** Returns the shorter reading that one word gives, if it gives one. */
    public Optional<ShorterReading> shorterReading(Thing word) {
        return Optional.of(word)
                .filter(it ->
                        span.contains(it.cell()) && cell(offsetOf(it)).misfits.contains(it))
                .filter(this::leavesSentence)
                .map(this::cutAt);
    }

    @Override
    public String toString() {
        return text() + " (" + span + ")";
    }

    WordStack.Choices cell(int offset) {
        return line.stacks()[firstPlace() + offset].in(SentenceScanner.roleAt(offset, isOffset));
    }

    /** Returns the first offset from {@code from}, and before {@code to}, at which the text is a subject or predicate, or -1. */
    int find(String text, int from, int to) {
        int first = firstPlace();
        for (int place = line.find(text, first + from);
                place >= 0 && place < first + to;
                place = line.find(text, place + 1)) {
            if ((place - first) % 2 == 0) {
                return place - first;
            }
        }
        return -1;
    }

    private int firstPlace() {
        return span.axis() == Axis.HORIZONTAL ? span.start().x() : span.start().y();
    }

    private List<List<Thing>> fitting() {
        return IntStream.range(0, span.length()).mapToObj(this::choices).toList();
    }

    private static BigInteger product(List<? extends List<?>> cells) {
        BigInteger count = BigInteger.ONE;
        for (List<?> choices : cells) {
            if (choices.size() > 1) {
                count = count.multiply(BigInteger.valueOf(choices.size()));
            }
        }
        return count;
    }

    private int offsetOf(Thing word) {
        return new Span(span.axis(), span.start(), word.cell()).length() - 1;
    }

    private boolean leavesSentence(Thing misfit) {
        return Math.abs(offsetOf(misfit) - isOffset) > 1;
    }

    private ShorterReading cutAt(Thing word) {
        int offset = offsetOf(word);
        // Losing a noun or a property strands the AND beside it too.
        int lost = offset % 2 == 0 ? 2 : 1;
        int first = offset < isOffset ? offset + lost : 0;
        int last = offset < isOffset ? span.length() - 1 : offset - lost;
        return new ShorterReading(word, new Span(span.axis(), span.cell(first), span.cell(last)), text(first, last));
    }

    private String text(int first, int last) {
        return IntStream.rangeClosed(first, last)
                .mapToObj(this::choices)
                .map(choices -> choices.size() == 1
                        ? choices.get(0).name()
                        : choices.stream().map(Thing::name).collect(Collectors.joining("+", "[", "]")))
                .collect(Collectors.joining(" "));
    }

    private static <T> List<T> choose(List<List<T>> cells, BigInteger index) {
        List<T> chosen = new ArrayList<>(cells.size());
        cells.forEach(choices -> chosen.add(choices.get(0)));
        BigInteger rest = index;
        for (int offset = cells.size() - 1; rest.signum() > 0; offset--) {
            List<T> choices = cells.get(offset);
            BigInteger[] split = rest.divideAndRemainder(BigInteger.valueOf(choices.size()));
            chosen.set(offset, choices.get(split[1].intValue()));
            rest = split[0];
        }
        return List.copyOf(chosen);
    }
}
