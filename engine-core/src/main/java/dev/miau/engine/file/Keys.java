package dev.miau.engine.file;

import java.util.List;

/** The standard order of the keys of each kind of object in a world file. */
final class Keys {
    static final List<String> FIXTURE = List.of(
            "id",
            "title",
            "proposedFields",
            "level",
            "expectedRoute",
            "steps",
            "observations",
            "expectedOutcome",
            "intent",
            "otherRoutes",
            "acceptedWarnings",
            "exercises",
            "notes",
            "mergeConflicts");
    static final List<String> LEVEL = List.of("id", "width", "height", "objects", "mechanics", "title");
    static final List<String> THING = List.of("id", "kind", "text", "noun", "x", "y");
    static final List<String> FRAIL = List.of("id", "type", "version", "state", "leaves");
    static final List<String> OBSERVATION = List.of("afterTurn", "crumbled", "won", "handovers", "frailMovers");
    static final List<String> CRUMBLE = List.of("id", "from", "to");
    static final List<String> HANDOVER = List.of("id", "departed", "stayedOrEntered");
    static final List<String> OUTCOME = List.of("status", "rules", "nouns", "events", "parse");
    static final List<String> PARSE = List.of("rules", "sentences");
    static final List<String> RULE = List.of("text", "sourceCount", "sources");
    static final List<String> SOURCE = List.of("id", "axis", "start", "end");
    static final List<String> SENTENCE = List.of("axis", "start", "end", "alternatives", "readings");
    static final List<String> TURN_EVENTS = List.of("afterTurn", "events");
    static final List<String> EVENT = List.of("type", "id", "rule", "from", "to", "departed", "stayedOrEntered");

    static final List<String> CLAIM =
            List.of("event", "rule", "id", "word", "noun", "to", "by", "atLeast", "atMost", "note");
    static final List<String> OTHER_ROUTE = List.of("name", "route", "expect");
    static final List<String> ACCEPTED_WARNING = List.of("warning", "noun");

    private Keys() {}

    /** Returns the key under which an event of this type has its subject. */
    static String subjectOf(String eventType) {
        return eventType.equals("ruleAdded") || eventType.equals("ruleRemoved") ? "rule" : "id";
    }

    static boolean changesNoun(String eventType) {
        return eventType.equals("transformed") || eventType.equals("crumbled");
    }
}
