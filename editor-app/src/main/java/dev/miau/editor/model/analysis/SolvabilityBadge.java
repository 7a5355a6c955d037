package dev.miau.editor.model.analysis;

import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.SearchText;
import dev.miau.engine.level.Route;
import dev.miau.engine.solve.Solution;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a level's shortest win, in words.
 *
 * @param grade how good that is
 * @param text short enough for the level list
 * @param detail what it means, and what to do next
 */
public record SolvabilityBadge(Grade grade, String text, String detail) {
    /** What the search came to. */
    public enum Grade {
        OPEN,
        WINNABLE,
        SHORTCUT,
        UNSOLVABLE
    }

    private static final String NOT_KNOWN = "not known yet";

    static SolvabilityBadge of(@Nullable Solution solution, OptionalInt movesToBeat) {
        if (solution == null) {
            return new SolvabilityBadge(
                    Grade.OPEN, NOT_KNOWN, "A small search for the shortest win runs after each edit.");
        }
        if (solution.result() == Solution.Result.UNSOLVABLE) {
            return new SolvabilityBadge(Grade.UNSOLVABLE, "cannot be won", "It is proven that no route wins.");
        }
        Route route = solution.route().orElse(null);
        if (route == null) {
            return new SolvabilityBadge(
                    Grade.OPEN,
                    NOT_KNOWN,
                    "The small search gave up after " + SearchText.progress(solution.states(), solution.ruledOut())
                            + ". Solve goes further.");
        }
        boolean proven = solution.ruledOut() >= route.length() - 1;
        String text = "shortest win: " + (proven ? "" : "≤ ") + Phrases.number(route.length());
        String open = "A shorter win may exist, though there is " + SearchText.noWinWithin(solution.ruledOut()) + ".";
        int spared = movesToBeat.orElse(0) - route.length();
        if (spared > 0) {
            return new SolvabilityBadge(
                    Grade.SHORTCUT,
                    text,
                    "That is " + Phrases.count(spared, "move") + " fewer than expectedRoute."
                            + (proven ? "" : " " + open));
        }
        return new SolvabilityBadge(Grade.WINNABLE, text, proven ? "No route wins sooner." : open);
    }
}
