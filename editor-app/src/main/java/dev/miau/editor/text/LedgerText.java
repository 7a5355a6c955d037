package dev.miau.editor.text;

import dev.miau.editor.model.position.Area;
import dev.miau.editor.model.position.Position;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Thing;
import dev.miau.engine.rules.Axis;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.rules.Source;
import dev.miau.engine.rules.Span;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The ledger as plain text, for {@code miau rules} and the clipboard. */
public final class LedgerText {
    private static final int MOST_LISTED = 20;
    private static final int LONGEST_SENTENCE = 1000;

    // Totals for one level. A board of stacks would otherwise print gigabytes.
    private static final int MOST_IN_SECTION = 2000;
    private static final int MOST_DETAILS_IN_SECTION = 10_000;

    private final Position position;
    private final Consumer<String> out;
    private int details;

    private LedgerText(Position position, Consumer<String> out) {
        this.position = position;
        this.out = out;
    }

    /** Writes it line by line. */
    public static void write(Position position, Consumer<String> out) {
        LedgerText text = new LedgerText(position, out);
        text.rules();
        text.sentences();
        text.stacks();
        text.nearMisses();
    }

    /** Returns a source's three words, each with its cell. */
    public static String source(Source source) {
        return Stream.of(source.subject(), source.is(), source.predicate())
                .map(word -> word.name() + " " + word.cell())
                .collect(Collectors.joining(" · "));
    }

    public static String alternative(List<Thing> words) {
        return words.stream().map(Thing::name).collect(Collectors.joining(" "));
    }

    private void rules() {
        Ledger ledger = position.ledger();
        RuleEffects effects = new RuleEffects(position);
        out.accept(ledger.rules().isEmpty() ? "No rules." : "Rules, in reading order");
        for (Rule rule : ledger.rules()) {
            out.accept(String.format(
                    Locale.ROOT,
                    "%4d. %s: %s",
                    ledger.indexOf(rule) + 1,
                    rule,
                    effects.of(rule).text()));
            list(
                    () -> ledger.sources(rule)
                            .map(source -> source(source) + "  ("
                                    + span(source.sentence().span()) + ", id " + source.id() + ")"),
                    BigInteger.valueOf(ledger.sourceCount(rule)),
                    "sources");
        }
        markCutDetails();
    }

    private void sentences() {
        section("Sentences", position.ledger().sentences(), sentence -> {
            BigInteger count = sentence.alternatives();
            out.accept("  " + WordText.quote(sentence, LONGEST_SENTENCE) + "  " + span(sentence.span()) + "  "
                    + Phrases.count(count, "alternative"));
            if (!count.equals(BigInteger.ONE)) {
                Stream<BigInteger> indexes =
                        Stream.iterate(BigInteger.ZERO, index -> index.compareTo(count) < 0, BigInteger.ONE::add);
                list(() -> indexes.map(index -> alternative(sentence.alternative(index))), count, "alternatives");
            }
            list(() -> sentence.shorterReadings()
                    .map(shorter -> "shorter reading, with " + shorter.word().name() + ": " + shorter.text()));
        });
    }

    private void stacks() {
        List<Cell> stacked = Area.of(position.level()).cells().stream()
                .filter(cell -> position.wordsAt(cell).size() > 1)
                .toList();
        section("Stacked cells", stacked.subList(0, Math.min(MOST_LISTED, stacked.size())), cell -> {
            for (Thing word : position.wordsAt(cell)) {
                out.accept("  " + word.name() + " at " + cell);
                for (Axis axis : Axis.values()) {
                    out.accept("        " + Phrases.direction(axis) + ": " + WordText.of(word, axis, position));
                }
            }
        });
        if (stacked.size() > MOST_LISTED) {
            out.accept("  … " + Phrases.number(stacked.size()) + " stacked cells in all");
        }
    }

    private void nearMisses() {
        section(
                "Near misses",
                position.reading().nearMisses(),
                miss -> out.accept("  " + miss.text() + "  " + span(miss.span()) + "  "
                        + NearMissText.of(miss, position.level())));
    }

    private <T> void section(String title, List<T> entries, Consumer<T> writer) {
        if (!entries.isEmpty()) {
            out.accept(title);
            entries.stream().limit(MOST_IN_SECTION).forEach(writer);
            markCutDetails();
        }
        if (entries.size() > MOST_IN_SECTION) {
            out.accept("  … cut at " + Phrases.number(MOST_IN_SECTION) + " of " + Phrases.number(entries.size()));
        }
    }

    private void list(Supplier<Stream<String>> lines, BigInteger count, String plural) {
        list(lines);
        if (count.compareTo(BigInteger.valueOf(MOST_LISTED)) > 0) {
            out.accept("        … " + Phrases.number(count) + " " + plural + " in all");
        }
    }

    private void list(Supplier<Stream<String>> lines) {
        if (details <= MOST_DETAILS_IN_SECTION) {
            lines.get()
                    .limit(MOST_LISTED)
                    .takeWhile(line -> ++details <= MOST_DETAILS_IN_SECTION)
                    .forEach(line -> {
                        out.accept("        " + WordText.quote(line, LONGEST_SENTENCE));
                        // A very long line took as long to make as many.
                        details += line.length() / LONGEST_SENTENCE;
                    });
        }
    }

    private void markCutDetails() {
        if (details > MOST_DETAILS_IN_SECTION) {
            out.accept("  … the lists under these were cut at their total of "
                    + Phrases.count(MOST_DETAILS_IN_SECTION, "line"));
        }
        details = 0;
    }

    private static String span(Span span) {
        return Phrases.direction(span.axis()) + " " + span.start() + "-" + span.end();
    }
}
