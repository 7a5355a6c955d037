package dev.miau.player;

import dev.miau.engine.level.Level;
import dev.miau.engine.play.Cause;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;

/** Spells out all that a route does, so that the compiled engine can be compared with the JVM's. */
public final class Trace {
    private Trace() {}

    /** Returns a line for each move, with its events and their causes or what blocked it, and then the final state. */
    public static String of(Level level, String route) {
        Game game = new Game(State.start(level));
        StringBuilder lines = new StringBuilder();
        for (int at = 0; at < route.length(); at++) {
            char letter = route.charAt(at);
            Turn turn = game.play(Game.moveOf(letter).orElseThrow());
            lines.append(letter).append(':');
            turn.events()
                    .forEach(event -> lines.append(' ').append(describe(event)).append(describe(event.cause())));
            turn.obstacles()
                    .forEach(obstacle ->
                            lines.append(" blocked ").append(obstacle.cell()).append(describe(obstacle.cause())));
            lines.append('\n');
        }
        State end = game.state();
        lines.append(end.status()).append(" at turn ").append(end.turn()).append('\n');
        end.ledger()
                .rules()
                .forEach(rule -> lines.append(rule)
                        .append(" x")
                        .append(end.ledger().sourceCount(rule))
                        .append('\n'));
        end.things().forEach(thing -> lines.append(thing.id() + " " + thing.name() + " " + thing.cell() + "\n"));
        return lines.toString();
    }

    private static String describe(Cause cause) {
        return " " + cause.rules() + cause.things() + ";";
    }

    // The compiled script has no names for a record's own toString to give.
    private static String describe(Event event) {
        if (event instanceof Event.Moved it) {
            return "moved " + it.id() + " " + it.from() + " " + it.to();
        } else if (event instanceof Event.RuleRemoved it) {
            return "ruleRemoved " + it.rule() + " " + it.phase();
        } else if (event instanceof Event.RuleAdded it) {
            return "ruleAdded " + it.rule();
        } else if (event instanceof Event.Transformed it) {
            return "transformed " + it.id() + " " + it.from() + " " + it.to();
        } else if (event instanceof Event.Handover it) {
            return "handover " + it.id() + " " + it.departed() + it.stayedOrEntered();
        } else if (event instanceof Event.Crumbled it) {
            return "crumbled " + it.id() + " " + it.from() + " " + it.to();
        } else if (event instanceof Event.Sunk it) {
            return "sunk " + it.id();
        } else if (event instanceof Event.Defeated it) {
            return "defeated " + it.id();
        }
        return "won " + ((Event.Won) event).id();
    }
}
