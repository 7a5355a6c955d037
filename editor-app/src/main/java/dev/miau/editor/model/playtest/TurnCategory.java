package dev.miau.editor.model.playtest;

import dev.miau.engine.level.Status;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Turn;
import java.util.EnumSet;
import java.util.Set;

/** What is worth marking about a turn on the timeline. */
public enum TurnCategory {
    WIN("win"),
    LOSS("loss"),
    CRUMBLE("crumble"),
    HANDOVER("handover"),
    TRANSFORM("transform"),
    RULE("rule change");

    private final String label;

    TurnCategory(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    static Set<TurnCategory> of(Turn turn) {
        Set<TurnCategory> marks = EnumSet.noneOf(TurnCategory.class);
        for (Event event : turn.events()) {
            if (event instanceof Event.RuleAdded || event instanceof Event.RuleRemoved) {
                marks.add(RULE);
            } else if (event instanceof Event.Transformed) {
                marks.add(TRANSFORM);
            } else if (event instanceof Event.Handover) {
                marks.add(HANDOVER);
            } else if (event instanceof Event.Crumbled) {
                marks.add(CRUMBLE);
            } else if (event instanceof Event.Sunk || event instanceof Event.Defeated) {
                marks.add(LOSS);
            }
        }
        if (turn.after().status() != Status.PLAYING) {
            marks.add(turn.after().status() == Status.WON ? WIN : LOSS);
        }
        return marks.isEmpty() ? Set.of() : marks;
    }
}
