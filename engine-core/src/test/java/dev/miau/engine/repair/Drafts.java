package dev.miau.engine.repair;

import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.World;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Replay;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import dev.miau.engine.solve.Solver;
import dev.miau.engine.testing.Boards;
import dev.miau.engine.testing.RandomLevels;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Small random levels with a route that wins, though seldom by the shortest way, and often a claim that the route keeps. */
final class Drafts {
    static final Solver SOLVER =
            new Solver().withTimeout(Duration.ofDays(1)).withThreads(1).withMaxStates(3_000);

    private static final List<String> SENTENCES =
            List.of("SAND IS FRAIL", "ROCK IS PUSH", "SEA IS SINK", "KEY IS DEFEAT", "ROCK IS STOP", "KEY IS SAND");

    private Drafts() {}

    /** A room of a few cells under pinned rules, so that its whole graph is small. Every third has a sentence that can be pushed apart. */
    static Level room(int seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        List<String> pool =
                new ArrayList<>(List.of("cat", "flag", "wall", "wall", "sand", "sand", "rock", "sea", "key", "tree"));
        pool.addAll(Collections.nCopies(8, "."));
        Collections.shuffle(pool, random);
        List<String> sentences = new ArrayList<>(SENTENCES);
        Collections.shuffle(sentences, random);
        return Boards.frail(
                Map.of("SAND", random.nextBoolean() ? "SEA" : "WALL"),
                "CAT IS YOU WALL IS STOP",
                "FLAG IS WIN " + sentences.get(0),
                sentences.get(1) + (seed % 3 == 0 ? " . . ." : " " + sentences.get(2)),
                String.join(" ", pool.subList(0, 6)),
                String.join(" ", pool.subList(6, 12)),
                String.join(" ", pool.subList(12, 18)));
    }

    /** The route is a few random moves, and then the shortest win from there. */
    static Optional<Fixture> of(Level level, int seed, int detour) {
        State state = State.start(level);
        List<Move> moves = new ArrayList<>();
        for (Move move : RandomLevels.route(seed, detour).moves()) {
            Turn turn = state.play(move);
            if (turn.accepted() && turn.after().status() == Status.PLAYING) {
                state = turn.after();
                moves.add(move);
            }
        }
        Optional<Route> rest = SOLVER.withMaxStates(300)
                .solve(level.withThings(state.things()))
                .route();
        if (rest.isEmpty()) {
            return Optional.empty();
        }
        moves.addAll(rest.get().moves());
        Fixture fixture = Recording.keep(Fixture.of(level), new Route(moves));
        List<String> moved = new ArrayList<>();
        Replay.of(
                level,
                new Route(moves),
                turn -> turn.events().forEach(event -> {
                    if (event instanceof Event.Moved it && !it.id().startsWith("cat")) {
                        moved.add(it.id());
                    }
                }));
        Fixture claimed = moved.isEmpty()
                ? fixture
                : fixture.withIntent(
                        Intent.NONE.withClaims(List.of(Claim.of("moved").with(Claim.Field.ID, moved.get(0)))));
        return Optional.of(claimed).filter(Drafts::verifies);
    }

    static boolean verifies(Fixture fixture) {
        return new Checker(World.of(List.of(fixture))).verify(fixture).ok();
    }
}
