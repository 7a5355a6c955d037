package dev.miau.engine.rules;

import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.ReadingOrder;
import dev.miau.engine.internal.board.Symbols;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Derives the rules from the sentences, with their order and their numbers of sources, without listing a source. */
final class RuleIndex {
    /** A sentence in which some noun is a subject: where it first stands there, and how often. */
    private record Use(Sentence sentence, Terms predicates, int offset, int count) {}

    private record Found(long key, long sources) {}

    private final Symbols symbols;
    private final List<List<Use>> usesBySubject = new ArrayList<>();
    private final List<Rule> rules;
    private final Map<Rule, Integer> places = new HashMap<>();
    private final long[] sourceCounts;
    private final long[] keys;

    RuleIndex(List<Sentence> sentences, Symbols symbols) {
        this.symbols = symbols;
        for (int symbol = 0; symbol < symbols.count(); symbol++) {
            usesBySubject.add(new ArrayList<>(0));
        }
        sentences.forEach(this::addUses);
        List<Found> found = findRules();
        found.sort(Comparator.comparingLong(Found::key));
        Rule[] ordered = new Rule[found.size()];
        sourceCounts = new long[found.size()];
        keys = found.stream().mapToLong(Found::key).toArray();
        for (int place = 0; place < ordered.length; place++) {
            long key = found.get(place).key();
            ordered[place] =
                    new Rule(symbols.name(ReadingOrder.subject(key)), symbols.name(ReadingOrder.predicate(key)));
            sourceCounts[place] = found.get(place).sources();
            places.put(ordered[place], place);
        }
        rules = List.of(ordered);
    }

    /** Returns a source's place in the reading order, as far as positions decide it. */
    static long key(Sentence sentence, int subjectOffset, int predicateOffset, int subject, int predicate) {
        Cell start = sentence.span().start();
        boolean vertical = sentence.span().axis() == Axis.VERTICAL;
        return ReadingOrder.key(
                start.y() * Limits.SIDE + start.x(), subjectOffset, predicateOffset, vertical, subject, predicate);
    }

    List<Rule> rules() {
        return rules;
    }

    int placeOf(Rule rule) {
        return places.getOrDefault(rule, -1);
    }

    OrderKey decidingKey(int place, int otherPlace) {
        return List.of(OrderKey.values())
                .get(Arrays.mismatch(
                        ReadingOrder.parts(keys[place], Limits.SIDE),
                        ReadingOrder.parts(keys[otherPlace], Limits.SIDE)));
    }

    long sourceCount(Rule rule) {
        int place = placeOf(rule);
        return place < 0 ? 0 : sourceCounts[place];
    }

    /** Returns the sentences that give the rule, in their order. */
    List<Sentence> sentencesOf(Rule rule) {
        if (placeOf(rule) < 0) {
            return List.of();
        }
        int predicate = symbols.of(rule.predicate());
        return usesBySubject.get(symbols.of(rule.subject())).stream()
                .filter(use -> use.predicates().has(predicate))
                .map(Use::sentence)
                .toList();
    }

    private void addUses(Sentence sentence) {
        int is = sentence.isOffset();
        Terms subjects = new Terms(sentence, 0, is, symbols);
        Terms predicates = new Terms(sentence, is + 1, sentence.span().length(), symbols);
        for (int i = 0; i < subjects.size(); i++) {
            int count = subjects.count(i) * sentence.choices(is).size();
            usesBySubject.get(subjects.symbol(i)).add(new Use(sentence, predicates, subjects.firstOffset(i), count));
        }
    }

    private List<Found> findRules() {
        List<Found> found = new ArrayList<>();
        long[] firstKeys = new long[symbols.count()];
        long[] counts = new long[symbols.count()];
        Arrays.fill(firstKeys, Long.MAX_VALUE);
        IntList met = new IntList();
        for (int subject = 0; subject < symbols.count(); subject++) {
            for (Use use : usesBySubject.get(subject)) {
                Terms predicates = use.predicates();
                for (int i = 0; i < predicates.size(); i++) {
                    int predicate = predicates.symbol(i);
                    if (counts[predicate] == 0) {
                        met.add(predicate);
                    }
                    counts[predicate] += (long) use.count() * predicates.count(i);
                    long key = key(use.sentence(), use.offset(), predicates.firstOffset(i), subject, predicate);
                    firstKeys[predicate] = Math.min(firstKeys[predicate], key);
                }
            }
            for (int predicate : met.toArray()) {
                found.add(new Found(firstKeys[predicate], counts[predicate]));
                counts[predicate] = 0;
                firstKeys[predicate] = Long.MAX_VALUE;
            }
            met.clear();
        }
        return found;
    }
}
