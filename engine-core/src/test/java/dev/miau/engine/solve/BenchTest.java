package dev.miau.engine.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.play.Replay;
import dev.miau.engine.testing.Bench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The whole bench of large levels, within limits on positions, which are the same on every machine. */
class BenchTest {
    private static final Solver SOLVER = new Solver().withTimeout(Duration.ofDays(1));

    /** A change to the search that moves these has changed what it prunes or prefers, for better or worse. */
    @Test
    void theCountsArePinned() throws IOException {
        List<String> rows = new ArrayList<>(List.of("level\tany: moves\tpositions\tshortest: ruled out\tpositions"));
        for (Fixture fixture : Bench.LARGE) {
            Solution any = SOLVER.solveAny(fixture.level());
            Solution shortest = SOLVER.withMaxStates(60_000).solve(fixture.level());
            rows.add("%s\t%d\t%d\t%d\t%d"
                    .formatted(
                            fixture.id(),
                            any.route().orElseThrow().length(),
                            any.states(),
                            shortest.ruledOut(),
                            shortest.states()));
        }
        Path current = Files.write(Path.of("target", "counts.tsv"), rows);
        Path pinned = Path.of("src", "test", "resources", "bench", "counts.tsv");
        assertThat(rows)
                .as("if the change is meant, copy " + current + " over " + pinned)
                .isEqualTo(Files.readAllLines(pinned));
    }

    @Test
    void aDetourInAnyRouteIsFound() {
        for (Fixture fixture : Bench.LARGE) {
            String padded = withDetour(fixture);
            Audit audit = SOLVER.withMaxStates(30_000).audit(Bench.withRoute(fixture, padded));
            assertThat(audit.shorter())
                    .as(fixture.id())
                    .hasValueSatisfying(route -> assertThat(route.length()).isLessThan(padded.length()));
        }
    }

    /** Puts in two moves, as late as the route then still wins on its last move. */
    private static String withDetour(Fixture fixture) {
        String route = Objects.requireNonNull(fixture.expected().route());
        return IntStream.iterate(route.length() - 1, at -> at >= 0, at -> at - 1)
                .boxed()
                .flatMap(at -> Stream.of("UD", "DU", "LR", "RL")
                        .map(detour -> route.substring(0, at) + detour + route.substring(at)))
                .filter(padded -> {
                    Replay replay = Replay.of(fixture.level(), Route.parse(padded));
                    return replay.end().status() == Status.WON
                            && replay.firstRejected().isEmpty();
                })
                .findFirst()
                .orElseThrow();
    }
}
