package dev.miau.editor.model.overview;

import dev.miau.editor.model.analysis.CheckSummary;
import dev.miau.editor.model.analysis.LevelReview;
import dev.miau.editor.model.analysis.LevelVerdict;
import dev.miau.editor.model.query.Dependency;
import dev.miau.editor.text.ClaimTally;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Route;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one level just now, for a row or a tile.
 *
 * @param key the level's key
 * @param place its place in the file, from 0
 * @param fixture the level
 * @param check how it fares, which may be an edit behind; null until it is first checked
 * @param review what searches have found; null if none has looked
 */
public record LevelRow(
        int key,
        int place,
        Fixture fixture,
        @Nullable CheckSummary check,
        @Nullable LevelReview review) {
    /** Returns the title, or nothing if it would only repeat the id. */
    public String title() {
        String name = Phrases.name(fixture);
        return name.equals(fixture.id()) ? "" : name;
    }

    public String size() {
        return fixture.level().width() + " × " + fixture.level().height();
    }

    public OptionalInt routeLength() {
        String route = fixture.expected().route();
        return route == null ? OptionalInt.empty() : OptionalInt.of(route.length());
    }

    public OptionalInt shortestWin() {
        Route best = review == null ? null : review.facts().best();
        return best == null ? OptionalInt.empty() : OptionalInt.of(best.length());
    }

    public OptionalInt ruleChanges() {
        return check == null || routeLength().isEmpty() || check.route() == CheckSummary.RouteState.UNPLAYABLE
                ? OptionalInt.empty()
                : OptionalInt.of(check.profile().ruleChanges());
    }

    public ClaimTally claims() {
        return ClaimTally.of(
                fixture,
                claim -> review != null && review.facts().holds(claim),
                claim -> review != null && review.facts().refutation(claim).isPresent());
    }

    public String mechanics() {
        return fixture.level().mechanics().stream()
                .map(mechanic -> mechanic instanceof Mechanic.Unknown unknown ? unknown.description() : "frail")
                .collect(Collectors.joining(", "));
    }

    public Map<Dependency, String> dependencies() {
        return check == null ? Map.of() : check.profile().dependencies();
    }

    /** Returns the verdict, if it is that something is wrong with a level that passes verify. */
    public Optional<LevelVerdict> trouble() {
        return Optional.ofNullable(review)
                .map(LevelReview::verdict)
                .filter(verdict -> verdict.isTrouble()
                        && check != null
                        && !check.profile().state().fails());
    }
}
