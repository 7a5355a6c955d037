package dev.miau.engine.file;

import dev.miau.engine.level.Cell;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Sentence;
import dev.miau.engine.rules.Source;
import dev.miau.engine.rules.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** One level's rules and sentences as values for {@link JsonOutput}, made as they are written. */
final class LedgerJson {
    private static final int MOST_SOURCES = 1000;
    private static final int MOST_READINGS = 20;

    private final Ledger ledger;
    private final List<ListBudget> budgets = new ArrayList<>();

    LedgerJson(Ledger ledger) {
        this.ledger = ledger;
    }

    Stream<JsonObject> rules() {
        ListBudget budget = budget(MOST_SOURCES, ledger.rules().stream().mapToLong(ledger::sourceCount));
        return ledger.rules().stream().map(rule -> {
            ListBudget.Part<Source> sources = budget.take(
                    () -> ledger.sources(rule), source -> source.id().length());
            return new JsonObject()
                    .put("text", rule.toString())
                    .put("sourceCount", ledger.sourceCount(rule))
                    .put("sources", sources.entries().stream().map(LedgerJson::source))
                    .putIfPresent("cut", sources.cut() ? true : null);
        });
    }

    Stream<JsonObject> sentences() {
        ListBudget budget = budget(MOST_READINGS, ledger.sentences().stream().mapToLong(LedgerJson::roughAlternatives));
        return ledger.sentences().stream().map(sentence -> {
            ListBudget.Part<String> readings = budget.take(sentence::readings, String::length);
            return withSpan(new JsonObject(), sentence.span())
                    .put("alternatives", sentence.alternatives())
                    .put("readings", readings.entries())
                    .putIfPresent("cut", readings.cut() ? true : null);
        });
    }

    /** Returns whether any list written so far was cut. */
    boolean hasCut() {
        return budgets.stream().anyMatch(ListBudget::hasCut);
    }

    static List<Integer> pair(Cell cell) {
        return List.of(cell.x(), cell.y());
    }

    private ListBudget budget(int usualLength, LongStream lengths) {
        ListBudget budget = new ListBudget(usualLength, lengths.toArray());
        budgets.add(budget);
        return budget;
    }

    /** Counts only as far as a list goes. */
    private static long roughAlternatives(Sentence sentence) {
        long count = 1;
        for (int offset = 0; offset < sentence.span().length() && count < MOST_READINGS; offset++) {
            count *= sentence.choices(offset).size();
        }
        return count;
    }

    private static JsonObject source(Source source) {
        return withSpan(
                        new JsonObject().put("id", source.id()),
                        source.sentence().span())
                .put(
                        "words",
                        List.of(
                                source.subject().id(),
                                source.is().id(),
                                source.predicate().id()));
    }

    private static JsonObject withSpan(JsonObject json, Span span) {
        return json.put("axis", span.axis().toString())
                .put("start", pair(span.start()))
                .put("end", pair(span.end()));
    }
}
