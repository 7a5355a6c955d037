package dev.miau.engine.rules;

import dev.miau.engine.internal.board.ReadingOrder;
import dev.miau.engine.internal.board.Symbols;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Derives the rules from the sentences, with their order and their numbers of sources, without listing a source. */
final class RuleIndex {
    private record Found(long key, long sources) {}

    /** The rules of one subject so far, by predicate. */
    private static final class Tally {
        final long[] firstKeys;
        final long[] sources;

        Tally(int symbols) {
            firstKeys = new long[symbols];
            sources = new long[symbols];
        }
    }

    private final Symbols symbols;
    private final List<Sentence> sentences;

    // By symbol, the sentences in which it is a subject, and a predicate.
    private final BitSet[] asSubject;
    private final BitSet[] asPredicate;
    private final List<Rule> rules;
    private final Map<Rule, Integer> places = new HashMap<>();
    private final long[] sourceCounts;
    private final long[] keys;

    RuleIndex(List<Sentence> sentences, Symbols symbols) {
        this.symbols = symbols;
        this.sentences = sentences;
        asSubject = Stream.generate(BitSet::new).limit(symbols.count()).toArray(BitSet[]::new);
        asPredicate = Stream.generate(BitSet::new).limit(symbols.count()).toArray(BitSet[]::new);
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
    Iterator<Sentence> sentencesOf(Rule rule) {
        if (placeOf(rule) < 0) {
            return Collections.emptyIterator();
        }
        BitSet both = (BitSet) asSubject[symbols.of(rule.subject())].clone();
        both.and(asPredicate[symbols.of(rule.predicate())]);
        return both.stream().mapToObj(sentences::get).iterator();
    }

    /** Keeps nothing for each sentence but two bits a word: on a board of stacks, anything more fills the heap. */
    private List<Found> findRules() {
        Map<Integer, Tally> bySubject = new HashMap<>();
        Terms subjects = new Terms(symbols);
        Terms predicates = new Terms(symbols);
        for (int number = 0; number < sentences.size(); number++) {
            Sentence sentence = sentences.get(number);
            subjects.read(sentence, 0, sentence.isOffset());
            predicates.read(sentence, sentence.isOffset() + 1, sentence.span().length());
            for (int index = 0; index < predicates.size(); index++) {
                asPredicate[predicates.symbol(index)].set(number);
            }
            for (int index = 0; index < subjects.size(); index++) {
                int subject = subjects.symbol(index);
                asSubject[subject].set(number);
                count(
                        sentence,
                        subject,
                        subjects,
                        predicates,
                        bySubject.computeIfAbsent(subject, key -> new Tally(symbols.count())));
            }
        }
        List<Found> found = new ArrayList<>();
        for (Tally tally : bySubject.values()) {
            for (int predicate = 0; predicate < symbols.count(); predicate++) {
                if (tally.sources[predicate] > 0) {
                    found.add(new Found(tally.firstKeys[predicate], tally.sources[predicate]));
                }
            }
        }
        return found;
    }

    private static void count(Sentence sentence, int subject, Terms subjects, Terms predicates, Tally tally) {
        long ways = (long) subjects.count(subject)
                * sentence.choices(sentence.isOffset()).size();
        int offset = subjects.firstOffset(subject);
        long earliest = key(sentence, offset, 0, 0, 0);
        for (int index = 0; index < predicates.size(); index++) {
            int predicate = predicates.symbol(index);
            boolean first = tally.sources[predicate] == 0;
            if (first || earliest < tally.firstKeys[predicate]) {
                long key = key(sentence, offset, predicates.firstOffset(predicate), subject, predicate);
                tally.firstKeys[predicate] = first ? key : Math.min(key, tally.firstKeys[predicate]);
            }
            tally.sources[predicate] += ways * predicates.count(predicate);
        }
    }
}
