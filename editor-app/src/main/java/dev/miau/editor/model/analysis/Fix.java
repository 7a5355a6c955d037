package dev.miau.editor.model.analysis;

import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.play.Replay;
import dev.miau.engine.repair.Repair;
import dev.miau.engine.repair.Shortcut;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A repair, ready to apply.
 *
 * @param repair the edit, and whether it is proven
 * @param fixed the fixture with it made, and its observations derived again
 * @param closed the shortest of the level's shortcuts that no longer wins at all, if any
 */
public record Fix(Repair repair, Fixture fixed, @Nullable Route closed) {
    /** Plays routes, which may take long. */
    static Fix of(Repair repair, Fixture fixture, List<Shortcut> shortcuts) {
        Fixture fixed = repair.edit().applyTo(fixture);
        return new Fix(
                repair,
                fixed,
                shortcuts.stream()
                        .map(Shortcut::route)
                        .filter(route -> Replay.of(fixed.level(), route).end().status() != Status.WON)
                        .findFirst()
                        .orElse(null));
    }

    /** Returns what its proof says of the fixed level, so that no later search has to prove it again. */
    SearchFacts facts() {
        if (!repair.proven()) {
            return SearchFacts.NONE;
        }
        Route route = Route.parse(Objects.requireNonNull(fixed.expected().route()));
        boolean crumbles = Objects.requireNonNull(fixed.expected().observations()).stream()
                .anyMatch(turn -> !turn.crumbled().isEmpty());
        return Stream.concat(
                        Stream.of(SearchFacts.CRUMBLES).filter(any -> crumbles),
                        fixed.intent().claims().stream()
                                .limit(Limits.CLAIMS)
                                .filter(claim -> claim.fault().isEmpty()))
                .map(claim -> SearchFacts.ofClaim(claim, null))
                .reduce(SearchFacts.ofWin(route, route.length() - 1), SearchFacts::plus);
    }
}
