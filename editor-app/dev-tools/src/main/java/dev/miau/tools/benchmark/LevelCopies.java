package dev.miau.tools.benchmark;

import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import dev.miau.engine.play.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;

/** Makes copies of levels that the solver has not been tuned on, and whose routes still win. */
final class LevelCopies {
    private static final int THINGS_MOVED = 8;
    private static final int FARTHEST = 3;
    private static final int ATTEMPTS = 2000;

    private LevelCopies() {}

    /** Swaps rows and columns, which keeps sentences readable, and then moves some things that are not walls. */
    static Fixture turnedAndPerturbed(Fixture fixture, Random random) {
        Level old = fixture.level();
        Level level = old.withSize(old.height(), old.width())
                .withThings(old.things().stream()
                        .map(thing -> thing.withCell(
                                new Cell(thing.cell().y(), thing.cell().x())))
                        .toList());
        Route route =
                new Route(Route.parse(Objects.requireNonNull(fixture.expected().route())).moves().stream()
                        .map(LevelCopies::turned)
                        .toList());
        for (int attempt = 0, moved = 0; attempt < ATTEMPTS && moved < THINGS_MOVED; attempt++) {
            List<Thing> things = new ArrayList<>(level.things());
            int index = random.nextInt(things.size());
            Thing thing = things.get(index);
            Cell cell = new Cell(
                    thing.cell().x() + random.nextInt(-FARTHEST, FARTHEST + 1),
                    thing.cell().y() + random.nextInt(-FARTHEST, FARTHEST + 1));
            if (!thing.name().equals("WALL")
                    && level.contains(cell)
                    && things.stream().noneMatch(other -> other.cell().equals(cell))) {
                things.set(index, thing.withCell(cell));
                if (wins(level.withThings(things), route)) {
                    level = level.withThings(things);
                    moved++;
                }
            }
        }
        return Recording.keep(Fixture.of(level), route);
    }

    static boolean wins(Level level, Route route) {
        Replay replay = Replay.of(level, route);
        return replay.end().status() == Status.WON && replay.firstRejected().isEmpty();
    }

    private static Move turned(Move move) {
        return switch (move) {
            case UP -> Move.LEFT;
            case DOWN -> Move.RIGHT;
            case LEFT -> Move.UP;
            case RIGHT -> Move.DOWN;
        };
    }
}
