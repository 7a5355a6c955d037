package dev.miau.editor.text;

import dev.miau.engine.level.Claim;
import java.util.Map;
import java.util.Objects;

/** Says a claim as a sentence. */
public final class ClaimText {
    private ClaimText() {}

    /** Returns a sentence such as "Every win forms SHELL IS WIN". */
    public static String of(Claim claim) {
        if (claim.fault().isPresent()) {
            return "A claim about " + WordText.quote(claim.event(), 40);
        }
        int atLeast = Objects.requireNonNullElse(claim.atLeast(), 0);
        Integer atMost = claim.atMost();
        if (atMost == null) {
            return "Every win " + action(claim) + (atLeast == 1 ? "" : " at least " + times(atLeast));
        }
        if (atLeast == 0) {
            return "No win " + action(claim).replace("something", "anything")
                    + (atMost == 0 ? "" : " more than " + times(atMost));
        }
        return "Every win " + action(claim)
                + (atMost == atLeast ? " exactly " + times(atMost) : " " + atLeast + " to " + atMost + " times");
    }

    /** Returns what a win does in a matching event, such as "forms SHELL IS WIN". */
    public static String action(Claim claim) {
        Map<Claim.Field, String> fields = claim.fields();
        String rule = fields.getOrDefault(Claim.Field.RULE, "a rule");
        String to = fields.get(Claim.Field.TO);
        String by = fields.get(Claim.Field.BY);
        String thing = thing(fields);
        return switch (claim.event()) {
            case "ruleAdded" -> "forms " + rule;
            case "ruleRemoved" -> "breaks " + rule;
            case "transformed" -> to == null ? "transforms " + thing : "turns " + thing + " into " + to;
            case "crumbled" -> "crumbles " + thing + (to == null ? "" : " to " + to);
            case "handover" -> "has a handover" + (fields.isEmpty() ? "" : " on " + thing);
            case "sunk" -> "sinks " + thing;
            case "defeated" -> "has " + thing + " defeated";
            case "moved" -> "moves " + thing;
            default ->
                "is won" + (fields.size() == (by == null ? 0 : 1) ? "" : " by " + thing)
                        + (by == null ? "" : " at " + by);
        };
    }

    /** Returns the event's name in a form, such as "forms a rule". */
    public static String event(String event) {
        return action(Claim.of(event));
    }

    private static String thing(Map<Claim.Field, String> fields) {
        String id = fields.get(Claim.Field.ID);
        String word = fields.get(Claim.Field.WORD);
        String name = word != null ? "the word " + word : fields.get(Claim.Field.NOUN);
        if (id == null) {
            return name == null ? "something" : name;
        }
        return WordText.quote(id, 60) + (name == null ? "" : " (" + name + ")");
    }

    private static String times(int count) {
        return count == 1 ? "once" : count == 2 ? "twice" : count + " times";
    }
}
