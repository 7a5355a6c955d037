package dev.miau.editor.model.workspace;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Thing;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.rules.Source;
import dev.miau.engine.rules.Span;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Something to point out on the board and in the ledger.
 *
 * @param spans sentences to outline
 * @param words words to show lit, with the others of their cells dimmed
 * @param cells further cells to ring
 * @param rules rules to pick out in the ledger
 */
public record Highlight(List<Span> spans, Set<Thing> words, Set<Cell> cells, Set<Rule> rules) {
    public static final Highlight NONE = new Highlight(List.of(), Set.of(), Set.of(), Set.of());

    private static final int MOST_SOURCES = 500;

    public static Highlight of(Collection<Rule> rules, Ledger ledger) {
        Highlight words = of(rules.stream()
                .flatMap(rule -> ledger.sources(rule).limit(MOST_SOURCES))
                .toList());
        return new Highlight(words.spans, words.words, Set.of(), Set.copyOf(rules));
    }

    public static Highlight of(List<Source> sources) {
        Set<Thing> words = new HashSet<>();
        sources.forEach(source -> words.addAll(List.of(source.subject(), source.is(), source.predicate())));
        return new Highlight(
                sources.stream()
                        .map(source -> source.sentence().span())
                        .distinct()
                        .toList(),
                words,
                Set.of(),
                Set.of());
    }

    public static Highlight of(Span span, Collection<Thing> words) {
        return new Highlight(List.of(span), Set.copyOf(words), Set.of(), Set.of());
    }

    public Highlight withCells(Set<Cell> ringed) {
        return new Highlight(spans, words, ringed, rules);
    }
}
