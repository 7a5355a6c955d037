package dev.miau.engine.file;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Parse;
import dev.miau.engine.level.Parse.PinnedRule;
import dev.miau.engine.level.Parse.PinnedSentence;
import dev.miau.engine.level.Parse.PinnedSource;
import dev.miau.engine.rules.Axis;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and writes {@code expectedOutcome.parse}, whose entries are those of {@code miau rules --json}. */
final class ParseJson {

    /** A row of full stacks has 64^256 alternatives. */
    private static final int MOST_DIGITS = 470;

    private static final int MOST_DIGITS_OF_SOURCES = 18;

    private ParseJson() {}

    /** Authors may use the name for something else, so the field is read only if it has one of our lists. */
    static @Nullable Parse read(Fields outcome) {
        Node node = outcome.peek("parse");
        if (node == null
                || !node.isObject()
                || !(hasEntry(node, "rules", "sourceCount") || hasEntry(node, "sentences", "alternatives"))) {
            return null;
        }
        Fields fields = new Fields(outcome.required("parse"));
        return new Parse(
                fields.optional("rules", list -> list.list(Parse.MOST_ENTRIES, "rules a parse", ParseJson::rule)),
                fields.optional(
                        "sentences", list -> list.list(Parse.MOST_ENTRIES, "sentences a parse", ParseJson::sentence)),
                fields.extras(Keys.PARSE));
    }

    static JsonObject write(Parse parse) {
        return new JsonObject(Keys.PARSE, parse.extras())
                .putIfPresent("rules", WorldWriter.each(parse.rules(), ParseJson::json))
                .putIfPresent("sentences", WorldWriter.each(parse.sentences(), ParseJson::json));
    }

    /** An empty list counts too: a board may read as nothing. */
    private static boolean hasEntry(Node parse, String list, String key) {
        Node entries = parse.members().get(list);
        return entries != null
                && entries.isArray()
                && (!entries.anyElement(entry -> true)
                        || entries.anyElement(
                                entry -> entry.isObject() && entry.members().containsKey(key)));
    }

    private static PinnedRule rule(Node node) {
        Fields fields = new Fields(node);
        return new PinnedRule(
                ExpectedReader.rule(fields.required("text")),
                count(fields.required("sourceCount"), MOST_DIGITS_OF_SOURCES).longValue(),
                fields.listOrEmpty("sources", ParseJson::source),
                fields.extras(Keys.RULE));
    }

    private static PinnedSource source(Node node) {
        Fields fields = new Fields(node);
        return new PinnedSource(
                fields.required("id").string(),
                axis(fields.required("axis")),
                cell(fields.required("start")),
                cell(fields.required("end")),
                fields.extras(Keys.SOURCE));
    }

    private static PinnedSentence sentence(Node node) {
        Fields fields = new Fields(node);
        return new PinnedSentence(
                axis(fields.required("axis")),
                cell(fields.required("start")),
                cell(fields.required("end")),
                count(fields.required("alternatives"), MOST_DIGITS),
                fields.listOrEmpty("readings", ExpectedReader::rule),
                fields.extras(Keys.SENTENCE));
    }

    private static String axis(Node node) {
        return Stream.of(Axis.values())
                .filter(axis -> axis.name().equals(node.name()))
                .findFirst()
                .orElseThrow(() -> node.mustBe("\"horizontal\" or \"vertical\""))
                .toString();
    }

    private static Cell cell(Node node) {
        List<Integer> pair = node.list(Node::integer);
        if (pair.size() != 2) {
            throw node.mustBe("a cell, [x, y]");
        }
        return new Cell(pair.get(0), pair.get(1));
    }

    /** Accepts {@code 3}, {@code 3.0} and {@code "3"}, and no count that a tool has rounded to an exponent. */
    private static BigInteger count(Node node, int mostDigits) {
        String digits = node.string().strip().replaceFirst("\\.0+$", "");
        if (!digits.matches("[0-9]{1," + mostDigits + "}")) {
            throw node.mustBe("an exact count");
        }
        return new BigInteger(digits);
    }

    private static JsonObject json(PinnedRule rule) {
        return new JsonObject(Keys.RULE, rule.extras())
                .put("text", rule.text())
                .put("sourceCount", rule.sourceCount())
                .put(
                        "sources",
                        rule.sources().stream()
                                .map(it -> withSpan(
                                        new JsonObject(Keys.SOURCE, it.extras()).put("id", it.id()),
                                        it.axis(),
                                        it.start(),
                                        it.end())));
    }

    private static JsonObject json(PinnedSentence it) {
        return withSpan(new JsonObject(Keys.SENTENCE, it.extras()), it.axis(), it.start(), it.end())
                .put("alternatives", it.alternatives())
                .put("readings", it.readings());
    }

    private static JsonObject withSpan(JsonObject json, String axis, Cell start, Cell end) {
        return json.put("axis", axis).put("start", LedgerJson.pair(start)).put("end", LedgerJson.pair(end));
    }
}
