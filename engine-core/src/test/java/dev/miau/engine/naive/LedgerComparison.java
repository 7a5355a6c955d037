package dev.miau.engine.naive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.level.Thing;
import dev.miau.engine.naive.NaiveReading.Line;
import dev.miau.engine.naive.NaiveReading.Origin;
import dev.miau.engine.rules.Axis;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.rules.Sentence;
import dev.miau.engine.rules.Source;
import dev.miau.engine.rules.Span;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Asserts that a ledger says all that the naive reading says, and nothing else. */
final class LedgerComparison {
    private static final Comparator<Thing> STACK =
            Comparator.comparing(Thing::name, NaiveReading.ALPHABET).thenComparing(Thing::id);

    private LedgerComparison() {}

    static void assertSame(Ledger ledger, NaiveReading naive) {
        assertThat(ledger.rules().stream().map(Rule::toString).toList()).isEqualTo(List.copyOf(naive.rules.keySet()));
        for (Rule rule : ledger.rules()) {
            assertSameSources(ledger, rule, naive.rules.get(rule.toString()));
        }
        assertThat(ledger.sentences().size()).isEqualTo(naive.sentences.size());
        for (int i = 0; i < naive.sentences.size(); i++) {
            assertSameSentence(ledger.sentences().get(i), naive.sentences.get(i));
        }
    }

    private static void assertSameSources(Ledger ledger, Rule rule, List<Origin> expected) {
        List<Origin> actual = ledger.sources(rule).map(LedgerComparison::origin).toList();
        assertThat(ledger.sourceCount(rule)).isEqualTo(expected.size());
        // The rules leave the order of twin words open, so the same set in a sorted order is all that can be asked.
        assertThat(actual).hasSameSizeAs(expected).isSortedAccordingTo(NaiveReading.READING_ORDER);
        assertThat(Set.copyOf(actual)).isEqualTo(Set.copyOf(expected));
        Set<Sentence> giving = ledger.sources(rule).map(Source::sentence).collect(Collectors.toSet());
        assertThat(ledger.sentences(rule))
                .isEqualTo(ledger.sentences().stream().filter(giving::contains).toList());
    }

    private static void assertSameSentence(Sentence sentence, Line line) {
        Axis axis = line.horizontal() ? Axis.HORIZONTAL : Axis.VERTICAL;
        assertThat(sentence.span()).isEqualTo(new Span(axis, line.start(), line.end()));
        assertThat(sentence.span().cell(sentence.isOffset())).isEqualTo(line.is());
        List<List<Thing>> paths = line.longest().stream()
                .sorted((left, right) -> Arrays.compare(left.toArray(Thing[]::new), right.toArray(Thing[]::new), STACK))
                .toList();
        assertThat(IntStream.range(0, sentence.alternatives().intValueExact())
                        .mapToObj(index -> sentence.alternative(BigInteger.valueOf(index)))
                        .toList())
                .isEqualTo(paths);
        assertThat(sentence.readings().toList())
                .isEqualTo(paths.stream()
                        .map(path -> path.stream().map(Thing::name).collect(Collectors.joining(" ")))
                        .distinct()
                        .sorted()
                        .toList());
        sentence.shorterReadings().forEach(shorter -> {
            assertThat(shorter.span().contains(shorter.word().cell())).isFalse();
            assertThat(line.others())
                    .anyMatch(path -> path.get(0).cell().equals(shorter.span().start())
                            && path.size() == shorter.span().length());
        });
    }

    private static Origin origin(Source source) {
        Span span = source.sentence().span();
        return new Origin(
                span.axis() == Axis.HORIZONTAL,
                span.start(),
                span.end(),
                source.subject(),
                source.is(),
                source.predicate());
    }
}
