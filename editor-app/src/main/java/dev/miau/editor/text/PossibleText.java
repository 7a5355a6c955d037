package dev.miau.editor.text;

import dev.miau.engine.level.Route;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.solve.PossibleRules;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Says what can happen to a level's rules. */
public final class PossibleText {
    public static final String PINNED = "pinned";
    public static final String NOT_KNOWN = "not known";

    private PossibleText() {}

    /** Returns "in 3 moves", or "in ≤ 3 moves" if a shorter way is not ruled out. */
    public static String distance(Route route, boolean shortest) {
        return "in " + (shortest ? "" : "≤ ") + Phrases.count(route.length(), "move");
    }

    /** Takes a rule of the start. */
    public static String firmness(Rule rule, PossibleRules possible) {
        Route route = possible.breaks().get(rule);
        return route != null
                ? "breakable " + distance(route, possible.isShortestToBreak(rule))
                : possible.isPinned(rule) ? PINNED : NOT_KNOWN;
    }

    /** Writes the section of {@code miau rules --possible}, line by line. */
    public static void write(Ledger start, PossibleRules possible, Set<Rule> onRoute, Consumer<String> out) {
        out.accept("What can happen");
        for (Rule rule : start.rules()) {
            Route route = possible.breaks().get(rule);
            out.accept("  " + rule + ": " + firmness(rule, possible) + (route == null ? "" : ": " + route));
        }
        List<FormableRule> formable = FormableRule.list(start, possible, onRoute);
        for (FormableRule it : formable) {
            out.accept("  " + it.rule() + ": can form " + distance(it.route(), it.shortest()) + ": " + it.route()
                    + (it.why().isEmpty() ? "" : " (" + it.why() + ")"));
        }
        if (possible.limit().isEmpty()) {
            out.accept(
                    formable.isEmpty()
                            ? "  It is proven that no other rule can form."
                            : "  It is proven that these are all.");
        }
    }
}
