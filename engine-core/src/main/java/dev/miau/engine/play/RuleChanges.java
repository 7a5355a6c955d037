package dev.miau.engine.play;

import dev.miau.engine.level.Cell;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.rules.Sentence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Finds the rules that one ledger has and another lacks, and the words to blame. */
final class RuleChanges {
    private RuleChanges() {}

    /**
     * Returns an event for each rule of {@code having} that {@code lacking} lacks, in reading order. Its cause is those
     * of the changed words that stand in the rule's first sentence.
     */
    static List<Event> between(
            Ledger having, Ledger lacking, Map<Cell, List<String>> changedWords, BiFunction<Rule, Cause, Event> event) {
        List<Event> events = new ArrayList<>();
        Map<Sentence, Cause> causes = new HashMap<>();
        for (Rule rule : having.rules()) {
            if (!lacking.holds(rule)) {
                Sentence sentence = having.sentences(rule).get(0);
                events.add(event.apply(rule, causes.computeIfAbsent(sentence, it -> blame(it, changedWords))));
            }
        }
        return events;
    }

    private static Cause blame(Sentence sentence, Map<Cell, List<String>> changedWords) {
        List<String> ids = new ArrayList<>();
        for (int offset = 0; offset < sentence.span().length(); offset++) {
            ids.addAll(changedWords.getOrDefault(sentence.span().cell(offset), List.of()));
        }
        ids.sort(null);
        return new Cause(List.of(), ids);
    }
}
