package dev.miau.editor.model.analysis;

import dev.miau.editor.text.RouteText;
import dev.miau.editor.text.SearchText;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.solve.Audit;
import dev.miau.engine.solve.Solution;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * What a long search has come to.
 *
 * @param summary that in a sentence
 * @param findings the wins to show
 */
public record SolverReport(String summary, List<FoundWin> findings) {
    static final SolverReport NONE = new SolverReport("", List.of());
    private static final String BEST_SO_FAR = "The shortest win found";

    /** Plays the route, which may take long. */
    static SolverReport of(Solution solution, Fixture fixture) {
        Route route = solution.route().orElse(null);
        if (route != null) {
            return solution.isShortest()
                    ? withWin(RouteText.comparedWithStored(route, fixture) + ".", "The shortest win", route, fixture)
                    : withWin(
                            "Not proven shortest: "
                                    + solution.limit()
                                            .map(SearchText::stoppedBy)
                                            .orElseThrow() + ". There is " + SearchText.noWinWithin(solution.ruledOut())
                                    + ".",
                            BEST_SO_FAR,
                            route,
                            fixture);
        }
        return new SolverReport(
                solution.limit()
                        .map(limit -> "Not known: " + SearchText.stoppedBy(limit) + " after "
                                + SearchText.progress(solution.states(), solution.ruledOut()) + ".")
                        .orElse("The level cannot be won: it is proven that no route wins."),
                List.of());
    }

    /** Plays the route, which may take long. */
    static SolverReport soFar(Route win, Fixture fixture) {
        return withWin("This win may not be the shortest.", BEST_SO_FAR, win, fixture);
    }

    private static SolverReport withWin(String summary, String title, Route win, Fixture fixture) {
        boolean shortcut = win.length() < Audit.movesToBeat(fixture).orElse(0);
        return new SolverReport(summary, List.of(FoundWin.of(title, win, shortcut, fixture.level())));
    }

    /** Plays the routes, which may take long. One that answers several questions is shown once. */
    static SolverReport of(Audit audit, Fixture fixture) {
        Map<Route, List<String>> titles = new LinkedHashMap<>();
        BiConsumer<Route, String> note = (route, title) ->
                titles.computeIfAbsent(route, any -> new ArrayList<>()).add(title);
        audit.shorter().ifPresent(route -> note.accept(route, "Shorter than expectedRoute"));
        audit.withoutCrumbling().ifPresent(route -> note.accept(route, "Nothing crumbles"));
        Set<Route> shortcuts = new HashSet<>(audit.shorter().stream().toList());
        audit.withoutCrumbling().filter(route -> audit.skipsCrumbling()).ifPresent(shortcuts::add);
        audit.ways().orElse(List.of()).forEach(way -> note.accept(way.route(), SearchText.way(way)));
        return new SolverReport(
                summary(audit, fixture),
                titles.entrySet().stream()
                        .map(entry -> FoundWin.of(
                                String.join(" · ", entry.getValue()),
                                entry.getKey(),
                                shortcuts.contains(entry.getKey()),
                                fixture.level()))
                        .toList());
    }

    private static String summary(Audit audit, Fixture fixture) {
        String open = audit.limit()
                .map(limit -> " There may be more: " + SearchText.stoppedBy(limit) + ".")
                .orElse("");
        if (audit.hasShortcut()) {
            return "This level has a shortcut." + open;
        }
        if (audit.limit().isPresent()) {
            return "No shortcut was found." + open;
        }
        int ways = audit.ways().map(List::size).orElse(-1);
        if (ways == 0) {
            return "The level cannot be won: it is proven that no route wins.";
        }
        return (fixture.expected().route() == null
                        ? "There is no expectedRoute to beat."
                        : "It is proven that there is no shortcut.")
                + (ways < 0 ? "" : ways == 1 ? " There is one way to win." : " There are " + ways + " ways to win.");
    }
}
