package dev.miau.engine.testing;

import dev.miau.engine.play.Event;
import dev.miau.engine.play.Turn;
import java.util.List;
import java.util.Objects;

/** Writes events as the worked cases do. */
public final class EventText {
    private EventText() {}

    /** Returns the turn's events, in order. */
    public static List<String> of(Turn turn) {
        return turn.events().stream().map(EventText::of).toList();
    }

    /** Returns one event, such as {@code crumbled sand-1 SAND>WATER}. */
    public static String of(Event event) {
        if (event instanceof Event.Moved it) {
            return "moved " + it.id();
        } else if (event instanceof Event.RuleRemoved it) {
            return "ruleRemoved " + it.rule();
        } else if (event instanceof Event.RuleAdded it) {
            return "ruleAdded " + it.rule();
        } else if (event instanceof Event.Transformed it) {
            return "transformed " + it.id() + " " + it.from() + ">" + it.to();
        } else if (event instanceof Event.Handover it) {
            return "handover %s (%s > %s)"
                    .formatted(it.id(), String.join(" ", it.departed()), String.join(" ", it.stayedOrEntered()));
        } else if (event instanceof Event.Crumbled it) {
            return "crumbled " + it.id() + " " + it.from() + ">" + Objects.requireNonNullElse(it.to(), "nothing");
        } else if (event instanceof Event.Sunk it) {
            return "sunk " + it.id();
        } else if (event instanceof Event.Defeated it) {
            return "defeated " + it.id();
        }
        return "won " + ((Event.Won) event).id();
    }
}
