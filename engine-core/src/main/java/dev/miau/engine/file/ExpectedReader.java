package dev.miau.engine.file;

import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Observation;
import dev.miau.engine.level.Outcome;
import dev.miau.engine.level.Parse;
import dev.miau.engine.level.Status;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads {@code observations} and {@code expectedOutcome}. */
final class ExpectedReader {
    private ExpectedReader() {}

    static Observation observation(Node node) {
        Fields fields = new Fields(node);
        return new Observation(
                fields.required("afterTurn").integer(),
                fields.listOrEmpty("crumbled", ExpectedReader::crumble),
                Boolean.TRUE.equals(fields.nullable("won", Node::bool)),
                fields.listIfAny("handovers", ExpectedReader::handover),
                fields.listIfAny("frailMovers", Node::string),
                fields.extras(Keys.OBSERVATION));
    }

    static Outcome outcome(Node node) {
        Fields fields = new Fields(node);
        Parse parse = ParseJson.read(fields);
        return new Outcome(
                        fields.optional("status", ExpectedReader::status),
                        fields.optional("rules", rules -> rules.list(ExpectedReader::rule)),
                        fields.optional("nouns", ExpectedReader::nouns),
                        fields.optional(
                                "events",
                                turns -> turns.list(Limits.MOVES, "moves a route", ExpectedReader::turnEvents)),
                        fields.extras(Keys.OUTCOME))
                .withParse(parse);
    }

    private static Observation.Crumble crumble(Node node) {
        Fields fields = new Fields(node);
        return new Observation.Crumble(
                fields.required("id").string(),
                fields.required("from").name(),
                fields.nullable("to", Node::name),
                fields.extras(Keys.CRUMBLE));
    }

    private static Observation.Handover handover(Node node) {
        Fields fields = new Fields(node);
        return new Observation.Handover(
                fields.required("id").string(),
                fields.listOrEmpty("departed", Node::string),
                fields.listOrEmpty("stayedOrEntered", Node::string),
                fields.extras(Keys.HANDOVER));
    }

    private static Status status(Node node) {
        for (Status status : Status.values()) {
            if (status.name().equals(node.name())) {
                return status;
            }
        }
        throw node.mustBe("\"playing\", \"won\" or \"lost\"");
    }

    static String rule(Node node) {
        return node.name().replaceAll("\\s+", " ");
    }

    private static Map<String, @Nullable String> nouns(Node node) {
        Map<String, @Nullable String> nouns = new LinkedHashMap<>();
        node.members().forEach((id, noun) -> nouns.put(id, noun.isNull() ? null : noun.name()));
        return nouns;
    }

    private static Outcome.TurnEvents turnEvents(Node node) {
        Fields fields = new Fields(node);
        return new Outcome.TurnEvents(
                fields.required("afterTurn").integer(),
                fields.listOrEmpty("events", ExpectedReader::entry),
                fields.extras(Keys.TURN_EVENTS));
    }

    private static Outcome.Entry entry(Node node) {
        Fields fields = new Fields(node);
        String type = fields.required("type").string();
        String subjectKey = Keys.subjectOf(type);
        Node subject = fields.required(subjectKey);
        boolean changesNoun = Keys.changesNoun(type);
        boolean handover = type.equals("handover");
        return new Outcome.Entry(
                type,
                subjectKey.equals("rule") ? rule(subject) : subject.string(),
                changesNoun ? fields.required("from").name() : null,
                changesNoun ? fields.nullable("to", Node::name) : null,
                handover ? fields.listOrEmpty("departed", Node::string) : List.of(),
                handover ? fields.listOrEmpty("stayedOrEntered", Node::string) : List.of(),
                fields.extras(Keys.EVENT));
    }
}
