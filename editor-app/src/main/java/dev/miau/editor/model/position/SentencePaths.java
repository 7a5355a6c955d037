package dev.miau.editor.model.position;

import dev.miau.engine.level.Thing;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.rules.Sentence;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The paths through a sentence that take only the words kept. In a cell with no word kept, any that fits will do.
 *
 * @param sentence the sentence
 * @param kept words of it
 */
public record SentencePaths(Sentence sentence, Set<Thing> kept) {
    public static SentencePaths of(Sentence sentence) {
        return new SentencePaths(sentence, Set.of());
    }

    /** Keeps a word too, or lets it go. */
    public SentencePaths toggled(Thing word) {
        Set<Thing> changed = new HashSet<>(kept);
        if (!changed.remove(word)) {
            changed.add(word);
        }
        return new SentencePaths(sentence, Set.copyOf(changed));
    }

    /** Returns the paths that take this word in its cell, and the words kept in the others. */
    public SentencePaths through(Thing word) {
        return new SentencePaths(
                sentence,
                Stream.concat(kept.stream().filter(other -> !other.cell().equals(word.cell())), Stream.of(word))
                        .collect(Collectors.toSet()));
    }

    public List<Thing> choices(int offset) {
        List<Thing> fitting = sentence.choices(offset);
        List<Thing> chosen = kept.isEmpty()
                ? List.of()
                : fitting.stream().filter(kept::contains).toList();
        return chosen.isEmpty() ? fitting : chosen;
    }

    public List<Thing> words() {
        return offsets().mapToObj(this::choices).flatMap(List::stream).toList();
    }

    public BigInteger count() {
        return offsets()
                .mapToObj(offset -> BigInteger.valueOf(choices(offset).size()))
                .reduce(BigInteger.ONE, BigInteger::multiply);
    }

    /** Returns one path, numbered as {@link Sentence#alternative} numbers them all. */
    public List<Thing> path(BigInteger index) {
        Deque<Thing> words = new ArrayDeque<>();
        BigInteger rest = index;
        for (int offset = sentence.span().length() - 1; offset >= 0; offset--) {
            List<Thing> choices = choices(offset);
            BigInteger[] split = rest.divideAndRemainder(BigInteger.valueOf(choices.size()));
            words.addFirst(choices.get(split[1].intValue()));
            rest = split[0];
        }
        return List.copyOf(words);
    }

    /** Returns the rules that these paths give, lazily. */
    public Stream<Rule> rules() {
        return rules(subjects(), predicates());
    }

    /** Returns those of them that a word of the sentence is a part of. */
    public Stream<Rule> rulesOf(Thing word) {
        int offset = ParsedRules.offsetOf(word.cell(), sentence);
        boolean term = offset % 2 == 0;
        return rules(
                term && offset < sentence.isOffset() ? List.of(word.name()) : subjects(),
                term && offset > sentence.isOffset() ? List.of(word.name()) : predicates());
    }

    private static Stream<Rule> rules(List<String> subjects, List<String> predicates) {
        return subjects.stream().flatMap(subject -> predicates.stream().map(predicate -> new Rule(subject, predicate)));
    }

    private List<String> subjects() {
        return names(offsets().filter(offset -> offset < sentence.isOffset()));
    }

    private List<String> predicates() {
        return names(offsets().filter(offset -> offset > sentence.isOffset()));
    }

    private List<String> names(IntStream offsets) {
        return offsets.filter(offset -> offset % 2 == 0)
                .mapToObj(this::choices)
                .flatMap(List::stream)
                .map(Thing::name)
                .distinct()
                .toList();
    }

    private IntStream offsets() {
        return IntStream.range(0, sentence.span().length());
    }
}
