package dev.miau.editor.ui.panels.ledger;

import dev.miau.editor.model.position.Position;
import dev.miau.editor.model.workspace.Highlight;
import dev.miau.editor.text.FormableRule;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.NearMiss;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.rules.Sentence;
import dev.miau.engine.rules.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A line of the ledger. */
sealed interface LedgerRow {
    /** Returns what to light on the board for this line. */
    default Highlight highlight(Position position) {
        return Highlight.NONE;
    }

    /** Returns what stays the same about this line while the board changes. */
    default Object identity() {
        return this;
    }

    record Heading(String text) implements LedgerRow {}

    record OfRule(Rule rule) implements LedgerRow {
        @Override
        public Highlight highlight(Position position) {
            return Highlight.of(List.of(rule), position.ledger());
        }
    }

    record Formable(FormableRule formable) implements LedgerRow {
        @Override
        public Object identity() {
            return formable.rule();
        }
    }

    record Lost(Rule rule, Span span) implements LedgerRow {
        @Override
        public Highlight highlight(Position position) {
            return Highlight.of(span, List.of());
        }
    }

    record OfSentence(Sentence sentence) implements LedgerRow {
        @Override
        public Highlight highlight(Position position) {
            return Highlight.of(
                    sentence.span(),
                    IntStream.range(0, sentence.span().length())
                            .mapToObj(sentence::choices)
                            .flatMap(List::stream)
                            .toList());
        }

        @Override
        public Object identity() {
            return List.of(sentence.span(), sentence.isOffset());
        }
    }

    record Miss(NearMiss miss) implements LedgerRow {
        @Override
        public Highlight highlight(Position position) {
            return Highlight.of(miss.span(), List.of())
                    .withCells(Stream.ofNullable(miss.gap())
                            .filter(position.level()::contains)
                            .collect(Collectors.toSet()));
        }
    }

    /** Lists the lines that have every word of the filter. */
    static List<LedgerRow> list(Position position, Ledger earlier, boolean bySentence, String filter) {
        List<String> wanted = Stream.of(Words.tidy(filter).split("\\s+"))
                .filter(word -> !word.isEmpty())
                .toList();
        Predicate<Supplier<String>> fits =
                text -> wanted.stream().allMatch(word -> text.get().contains(word));
        Ledger ledger = position.ledger();
        List<LedgerRow> rows = new ArrayList<>();
        if (bySentence) {
            ledger.sentences().stream()
                    .filter(it -> wanted.stream().allMatch(word -> has(it, word)))
                    .forEach(it -> rows.add(new OfSentence(it)));
        } else {
            ledger.rules().stream().filter(it -> fits.test(it::toString)).forEach(it -> rows.add(new OfRule(it)));
        }
        section(
                rows,
                "JUST LOST",
                earlier.rules().stream()
                        .filter(it -> !ledger.holds(it) && fits.test(it::toString))
                        .limit(100)
                        .map(it -> new Lost(it, earlier.sentences(it).get(0).span())));
        section(
                rows,
                "NEAR MISSES",
                position.reading().nearMisses().stream()
                        .filter(it -> fits.test(it::text))
                        .distinct()
                        .map(Miss::new));
        return rows;
    }

    /** Lists the rules that could form and have every word of the filter. */
    static List<LedgerRow> listPossible(List<FormableRule> formable, String filter) {
        List<FormableRule> fitting = formable.stream()
                .filter(it -> Stream.of(Words.tidy(filter).split("\\s+"))
                        .allMatch(it.rule().toString()::contains))
                .toList();
        List<LedgerRow> rows = new ArrayList<>();
        section(
                rows,
                "UNPLANNED: CHANGES YOU OR WIN",
                fitting.stream().filter(FormableRule::unplanned).map(Formable::new));
        section(
                rows,
                rows.isEmpty() ? "CAN FORM" : "OTHERS THAT CAN FORM",
                fitting.stream().filter(it -> !it.unplanned()).map(Formable::new));
        return rows;
    }

    private static boolean has(Sentence sentence, String part) {
        for (int offset = 0; offset < sentence.span().length(); offset++) {
            for (Thing word : sentence.choices(offset)) {
                if (word.name().contains(part)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static void section(List<LedgerRow> rows, String title, Stream<LedgerRow> members) {
        List<LedgerRow> all = members.toList();
        if (!all.isEmpty()) {
            rows.add(new Heading(title));
            rows.addAll(all);
        }
    }
}
