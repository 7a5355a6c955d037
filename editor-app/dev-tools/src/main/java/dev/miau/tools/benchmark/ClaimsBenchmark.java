package dev.miau.tools.benchmark;

import dev.miau.editor.model.edits.ClaimChoices;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.Route;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Replay;
import dev.miau.engine.solve.ClaimResult;
import dev.miau.engine.solve.Mobility;
import dev.miau.engine.solve.Solver;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Claims the first turning points of each held-out level's route, and counts the answers. {@code -Dworld=FILE} takes another world. */
public final class ClaimsBenchmark {
    private static final Path HELD_OUT = Path.of("engine-core", "src", "test", "resources", "bench", "held-out.json");
    private static final Solver SOLVER = new Solver().withTimeout(Duration.ofSeconds(5));
    private static final int CLAIMS_A_LEVEL = 3;
    private static final int WARM_UPS = 30;

    private ClaimsBenchmark() {}

    public static void main(String[] args) throws UnreadableException {
        String file = System.getProperty("world", "");
        List<Fixture> fixtures = WorldFile.read(file.isEmpty() ? HELD_OUT : Path.of(file))
                .world()
                .fixtures();
        timeAnalysis(fixtures);
        Map<ClaimResult.Answer, Integer> answers = new EnumMap<>(ClaimResult.Answer.class);
        for (Fixture fixture : fixtures) {
            for (Claim claim : turningPoints(fixture)) {
                answers.merge(
                        SOLVER.checkClaims(fixture.withIntent(Intent.NONE.withClaims(List.of(claim))))
                                .get(0)
                                .answer(),
                        1,
                        Integer::sum);
            }
        }
        System.out.println("claims: " + answers);
    }

    private static void timeAnalysis(List<Fixture> fixtures) {
        double[] millis = new double[fixtures.size()];
        for (int round = 0; round <= WARM_UPS; round++) {
            for (int i = 0; i < millis.length; i++) {
                long began = System.nanoTime();
                Mobility.of(fixtures.get(i).level());
                millis[i] = (System.nanoTime() - began) / 1e6;
            }
        }
        Arrays.sort(millis);
        System.out.printf(
                Locale.ROOT,
                "static analysis: median %.1f ms, slowest %.1f ms%n",
                millis[millis.length / 2],
                millis[millis.length - 1]);
    }

    private static List<Claim> turningPoints(Fixture fixture) {
        Set<Claim> claims = new LinkedHashSet<>();
        Replay.of(
                fixture.level(),
                Route.parse(Objects.requireNonNullElse(fixture.expected().route(), "")),
                turn -> turn.events().stream()
                        .filter(event -> !(event instanceof Event.Moved || event instanceof Event.Won))
                        .forEach(event -> claims.add(ClaimChoices.general(event, turn))));
        return claims.stream().limit(CLAIMS_A_LEVEL).toList();
    }
}
