package dev.miau.editor.model.position;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import dev.miau.engine.rules.Axis;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.NearMiss;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.rules.Sentence;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a board's words say: the ledger, the near misses, and which words take part. Immutable. */
public final class ParsedRules {
    private static final int MOST_NUMBERED = 400;

    private final Ledger ledger;
    private final Map<List<?>, List<Integer>> numbersByStart = new ConcurrentHashMap<>();
    private final Map<Cell, List<Sentence>> sentencesByCell = new ConcurrentHashMap<>();
    private final List<NearMiss> nearMisses;
    private final Set<Thing> wordsInRules = Collections.newSetFromMap(new IdentityHashMap<>());

    public ParsedRules(Level level, Ledger ledger) {
        this.ledger = ledger;
        nearMisses = NearMiss.find(level, ledger);
        // Sentences through a stack share its lists of words.
        Set<List<Thing>> stacks = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Sentence sentence : ledger.sentences()) {
            for (int offset = 0; offset < sentence.span().length(); offset++) {
                List<Thing> words = sentence.choices(offset);
                if (words.size() == 1 || stacks.add(words)) {
                    wordsInRules.addAll(words);
                }
            }
        }
    }

    public static ParsedRules of(Level level) {
        return new ParsedRules(level, Ledger.of(level));
    }

    public Ledger ledger() {
        return ledger;
    }

    public List<NearMiss> nearMisses() {
        return nearMisses;
    }

    public boolean isInRule(Thing word) {
        return wordsInRules.contains(word);
    }

    /** Returns the words that are in a rule here and in none there. */
    List<Thing> wordsInRulesBeyond(ParsedRules other) {
        return wordsInRules.stream().filter(word -> !other.isInRule(word)).toList();
    }

    /** Returns the numbers of rules that hold, counted from 1 and sorted, or none if there are very many. */
    public List<Integer> numbers(Stream<Rule> rules) {
        List<Rule> first = rules.distinct().limit(MOST_NUMBERED + 1).toList();
        return first.size() > MOST_NUMBERED
                ? List.of()
                : first.stream().map(rule -> ledger.indexOf(rule) + 1).sorted().toList();
    }

    /** Returns the numbers of the rules of all sentences that start in a cell and run one way. They are kept, since each frame asks. */
    public List<Integer> ruleNumbersFrom(Cell start, Axis axis) {
        return numbersByStart.computeIfAbsent(
                List.of(start, axis),
                key -> numbers(startingAt(start)
                        .filter(sentence -> sentence.span().axis() == axis)
                        .flatMap(sentence -> SentencePaths.of(sentence).rules())));
    }

    /** Sentences are sorted by their first cell. */
    private Stream<Sentence> startingAt(Cell cell) {
        List<Sentence> all = ledger.sentences();
        int low = 0;
        int high = all.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (all.get(middle).span().start().compareTo(cell) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return all.subList(low, all.size()).stream()
                .takeWhile(sentence -> sentence.span().start().equals(cell));
    }

    public List<Sentence> sentencesAt(Cell cell) {
        return sentencesByCell.computeIfAbsent(
                cell,
                any -> ledger.sentences().stream()
                        .filter(sentence -> sentence.span().contains(cell))
                        .toList());
    }

    /** Returns a test for the rules that a word of the cell helps to form. There may be too many to list. */
    public Predicate<Rule> rulesAt(Cell cell) {
        List<Predicate<Rule>> tests = new ArrayList<>();
        for (Sentence sentence : sentencesAt(cell)) {
            int offset = offsetOf(cell, sentence);
            int is = sentence.isOffset();
            boolean term = offset % 2 == 0;
            Set<String> subjects = term && offset < is ? names(sentence, offset, offset + 1) : names(sentence, 0, is);
            Set<String> predicates = term && offset > is
                    ? names(sentence, offset, offset + 1)
                    : names(sentence, is + 1, sentence.span().length());
            tests.add(rule -> subjects.contains(rule.subject()) && predicates.contains(rule.predicate()));
        }
        return rule -> tests.stream().anyMatch(test -> test.test(rule));
    }

    /** Returns how many cells a cell of a sentence lies from its first. */
    public static int offsetOf(Cell cell, Sentence sentence) {
        Cell start = sentence.span().start();
        return cell.x() - start.x() + cell.y() - start.y();
    }

    private static Set<String> names(Sentence sentence, int fromOffset, int toOffset) {
        Set<String> names = new HashSet<>();
        for (int offset = fromOffset; offset < toOffset; offset += 2) {
            sentence.choices(offset).forEach(word -> names.add(word.name()));
        }
        return names;
    }
}
