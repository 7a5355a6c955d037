package dev.miau.editor.model.analysis;

import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import java.util.List;

/**
 * Wins that no search found, judged as a search's are.
 *
 * @param findings those that get round the author, the shortest first
 * @param facts what the wins show of the level
 */
public record JudgedWins(List<Finding> findings, SearchFacts facts) {
    public static final JudgedWins NONE = new JudgedWins(List.of(), SearchFacts.NONE);

    /** Takes a fixture that can be played. It may take long. */
    public static JudgedWins of(Fixture fixture, List<Route> wins) {
        return wins.isEmpty() ? NONE : Reviewer.judge(fixture, wins);
    }
}
