package dev.miau.engine.play;

import dev.miau.engine.rules.Rule;
import java.util.List;

/**
 * Why an event happened. Each kind of {@link Event} says what its cause holds.
 *
 * @param rules the rules that made it happen
 * @param things the ids of the things that set it off
 */
public record Cause(List<Rule> rules, List<String> things) {
    /** Copies the lists. */
    public Cause {
        rules = List.copyOf(rules);
        things = List.copyOf(things);
    }
}
