package dev.miau.engine.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.file.TextBoard;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Route;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the pruning was not proven for turns it off. */
class PruningScopeTest {
    private static final Mechanic TRIAL = new Mechanic.Unknown("trial", Extras.NONE);

    @Test
    void aNewMechanicGetsThePlainSearchAndTheSameRoute() throws UnreadableException {
        Level level = TextBoard.parse("CAT IS YOU . .\nFLAG IS . WIN cat\n. . . . .\nflag . . . .", "a");
        SearchResult pruned = search(level);
        SearchResult plain = search(level.withMechanics(List.of(TRIAL)));
        assertThat(plain.route()).isEqualTo(pruned.route()).isEqualTo(Route.parse("LDDLLL"));
        assertThat(plain.states()).isGreaterThan(pruned.states());
    }

    @Test
    void withANewMechanicNoLevelIsGivenUpUnsearched() throws UnreadableException {
        Level level = TextBoard.parse("CAT IS YOU\ncat . .", "a");
        assertThat(search(level).states()).isEqualTo(1);
        assertThat(search(level.withMechanics(List.of(TRIAL))).states()).isEqualTo(3);
    }

    private static SearchResult search(Level level) {
        long never = System.nanoTime() + Long.MAX_VALUE / 2;
        return Search.run(
                level,
                Goal.ANY_WIN,
                Search.Aim.SHORTEST,
                null,
                new SearchLimits(
                        never, 100_000, Long.MAX_VALUE, Long.MAX_VALUE, 0.5, 1, (states, ruledOut) -> {}, win -> {}));
    }
}
