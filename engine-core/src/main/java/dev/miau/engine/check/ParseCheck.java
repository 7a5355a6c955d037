package dev.miau.engine.check;

import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Parse;
import dev.miau.engine.level.Parse.PinnedRule;
import dev.miau.engine.level.Parse.PinnedSentence;
import dev.miau.engine.level.Parse.PinnedSource;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.rules.Sentence;
import dev.miau.engine.rules.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Derives the parse of a ledger, and compares it with a pinned one. */
final class ParseCheck {
    private static final int LONGEST_QUOTE = 200;

    private ParseCheck() {}

    /** Entries that come out as an older parse has them keep their unknown fields. */
    static Parse derive(Ledger ledger, @Nullable Parse old) {
        List<PinnedRule> rules = rules(ledger);
        List<PinnedSentence> sentences = sentences(ledger);
        return old == null
                ? new Parse(rules, sentences, Extras.NONE)
                : new Parse(
                        Recording.reuse(rules, old.rules(), ParseCheck::bare),
                        Recording.reuse(sentences, old.sentences(), ParseCheck::bare),
                        old.extras());
    }

    /** Returns the first difference of the rules, and the first of the sentences. */
    static List<String> differences(Parse pinned, Ledger ledger) {
        return Stream.of(
                        first("rule", pinned.rules(), () -> rules(ledger), ParseCheck::facts),
                        first("sentence", pinned.sentences(), () -> sentences(ledger), ParseCheck::facts))
                .flatMap(Optional::stream)
                .toList();
    }

    private static List<PinnedRule> rules(Ledger ledger) {
        List<PinnedRule> rules = new ArrayList<>();
        int left = Parse.MOST_IN_ALL;
        for (Rule rule : ledger.rules().stream().limit(Parse.MOST_ENTRIES).toList()) {
            List<PinnedSource> sources = ledger.sources(rule)
                    .limit(Math.min(left, Parse.MOST_IN_ENTRY))
                    .map(source -> {
                        Span span = source.sentence().span();
                        return new PinnedSource(
                                source.id(), span.axis().toString(), span.start(), span.end(), Extras.NONE);
                    })
                    .toList();
            left -= sources.size();
            rules.add(new PinnedRule(rule.toString(), ledger.sourceCount(rule), sources, Extras.NONE));
        }
        return rules;
    }

    private static List<PinnedSentence> sentences(Ledger ledger) {
        List<PinnedSentence> sentences = new ArrayList<>();
        int left = Parse.MOST_IN_ALL;
        for (Sentence sentence :
                ledger.sentences().stream().limit(Parse.MOST_ENTRIES).toList()) {
            List<String> readings = left == 0
                    ? List.of()
                    : sentence.readings()
                            .limit(Math.min(left, Parse.MOST_IN_ENTRY))
                            .toList();
            left -= readings.size();
            Span span = sentence.span();
            sentences.add(new PinnedSentence(
                    span.axis().toString(), span.start(), span.end(), sentence.alternatives(), readings, Extras.NONE));
        }
        return sentences;
    }

    private static <T> Optional<String> first(
            String unit, @Nullable List<T> pinned, Supplier<List<T>> derived, Function<T, List<String>> facts) {
        if (pinned == null) {
            return Optional.empty();
        }
        List<T> actual = derived.get();
        for (int place = 0; place < Math.max(pinned.size(), actual.size()); place++) {
            List<String> wanted = place < pinned.size() ? facts.apply(pinned.get(place)) : List.of();
            List<String> found = place < actual.size() ? facts.apply(actual.get(place)) : List.of();
            int other = Arrays.mismatch(wanted.toArray(), found.toArray());
            if (other >= 0) {
                return Optional.of("parse differs at " + unit + " " + (place + 1) + ": expected " + fact(wanted, other)
                        + ", actual " + fact(found, other));
            }
        }
        return Optional.empty();
    }

    private static String fact(List<String> facts, int place) {
        String text = place < facts.size() ? facts.get(place) : "no more";
        return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "…";
    }

    /** Sources are sorted, since a new id changes the order of twin words and nothing else. */
    private static List<String> facts(PinnedRule rule) {
        return Stream.concat(
                        Stream.of(rule.text(), "sourceCount " + rule.sourceCount()),
                        rule.sources().stream()
                                .map(it -> "the source " + it.id() + " in " + it.axis() + " " + it.start() + "-"
                                        + it.end())
                                .sorted())
                .toList();
    }

    private static List<String> facts(PinnedSentence sentence) {
        return Stream.concat(
                        Stream.of(
                                sentence.axis() + " " + sentence.start() + "-" + sentence.end(),
                                "alternatives " + sentence.alternatives()),
                        sentence.readings().stream())
                .toList();
    }

    private static PinnedRule bare(PinnedRule rule) {
        return new PinnedRule(
                rule.text(),
                rule.sourceCount(),
                rule.sources().stream()
                        .map(it -> new PinnedSource(it.id(), it.axis(), it.start(), it.end(), Extras.NONE))
                        .toList(),
                Extras.NONE);
    }

    private static PinnedSentence bare(PinnedSentence it) {
        return new PinnedSentence(it.axis(), it.start(), it.end(), it.alternatives(), it.readings(), Extras.NONE);
    }
}
