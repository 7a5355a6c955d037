package dev.miau.player.page;

import dev.miau.engine.level.Property;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Obstacle;
import dev.miau.engine.play.Turn;
import dev.miau.engine.rules.Rule;
import java.util.List;
import java.util.stream.Collectors;

/** Says what happened, to someone who knows neither ids nor coordinates. */
final class Messages {
    private static final int MOST_SAID = 3;

    private Messages() {}

    static String count(int count, String unit) {
        return count + " " + unit + (count == 1 ? "" : "s");
    }

    static String blocked(Turn turn) {
        if (turn.obstacles().isEmpty()) {
            return turn.before().status() == Status.LOST ? lost() : "";
        }
        Obstacle first = turn.obstacles().get(0);
        if (first.cause().rules().isEmpty()) {
            return "Blocked by the edge of the board.";
        }
        Rule rule = first.cause().rules().get(0);
        return "Blocked by " + rule.subject() + ", because " + rule + ".";
    }

    static String lost() {
        return "Nothing is YOU now. Undo, or restart.";
    }

    /** Returns what a turn did besides moving things. */
    static String of(Turn turn) {
        List<String> parts = turn.events().stream()
                .map(Messages::of)
                .filter(part -> !part.isEmpty())
                .distinct()
                .limit(MOST_SAID)
                .toList();
        return (turn.after().status() == Status.LOST ? lost() + " " : "") + String.join(" ", parts);
    }

    static String meaning(Property property) {
        return switch (property) {
            case YOU -> "moves with your keys";
            case WIN -> "wins when YOU is on it";
            case STOP -> "cannot be entered";
            case PUSH -> "can be pushed, as every word can";
            case DEFEAT -> "removes the YOU that is on it";
            case SINK -> "sinks with whatever shares its cell";
            case FRAIL -> "crumbles when it is stepped off and left empty";
        };
    }

    /** Lists what a cell holds. */
    static String contents(List<Thing> things) {
        if (things.isEmpty()) {
            return "Nothing is here.";
        }
        return "Here: "
                + things.stream()
                        .map(thing -> thing.isWord() ? "the word " + thing.name() : thing.name())
                        .sorted()
                        .collect(Collectors.joining(", "))
                + ".";
    }

    private static String of(Event event) {
        if (event instanceof Event.RuleAdded it) {
            return "New rule: " + it.rule() + ".";
        } else if (event instanceof Event.RuleRemoved it) {
            return it.rule() + " is broken.";
        } else if (event instanceof Event.Transformed it) {
            return it.from() + " became " + it.to() + ".";
        } else if (event instanceof Event.Crumbled it) {
            return it.from() + " crumbled" + (it.to() == null ? "." : " to " + it.to() + ".");
        } else if (event instanceof Event.Sunk || event instanceof Event.Defeated) {
            List<Rule> rules = event.cause().rules();
            return (event instanceof Event.Sunk ? "Sunk, because " : "Defeated, because ") + rules.get(rules.size() - 1)
                    + ".";
        }
        return "";
    }
}
