package dev.miau.editor.model.analysis;

import dev.miau.engine.level.Fixture;
import dev.miau.engine.rules.Rule;
import java.util.List;
import java.util.Set;

/**
 * What searches and earlier findings mean for one fixture.
 *
 * @param fixture what was reviewed
 * @param facts what is known, with what replaying the known routes added
 * @param verdict that in words
 * @param findings the wins to show, the open ones first
 * @param formedByRoute the rules that the expected route forms
 * @param turningPoints what a winning expected route does besides moving
 */
public record LevelReview(
        Fixture fixture,
        SearchFacts facts,
        LevelVerdict verdict,
        List<Finding> findings,
        Set<Rule> formedByRoute,
        List<TurningPoint> turningPoints) {
    /** Returns whether it is about the same level, routes and claims. */
    boolean isFor(Fixture other) {
        return SearchServices.asksTheSame(fixture, other);
    }
}
