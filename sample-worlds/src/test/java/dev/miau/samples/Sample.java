package dev.miau.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import dev.miau.engine.play.Replay;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.solve.Solution;
import dev.miau.engine.solve.Solver;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A sample level, to be played and solved as it is or after the edits that an author might make. */
record Sample(Fixture fixture) {
    /** Every question about a sample is settled within this many positions, so that it is quick in the editor. */
    static final Solver SOLVER = new Solver().withThreads(1).withMaxStates(200_000);

    private static final List<Sample> ALL =
            files().stream().flatMap(file -> in(file).stream()).toList();

    static List<Path> files() {
        try (Stream<Path> files = Files.list(Path.of("."))) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static World world(Path file) {
        try {
            return WorldFile.read(file).world();
        } catch (UnreadableException e) {
            throw new AssertionError(e);
        }
    }

    static List<Sample> in(Path file) {
        return world(file).fixtures().stream().map(Sample::new).toList();
    }

    static List<Sample> all() {
        return ALL;
    }

    static Sample named(String id) {
        return ALL.stream().filter(it -> it.id().equals(id)).findFirst().orElseThrow();
    }

    static List<String> rules(State state) {
        return state.ledger().rules().stream().map(Rule::toString).toList();
    }

    String id() {
        return fixture.id();
    }

    Level level() {
        return fixture.level();
    }

    String route() {
        return fixture.expected().route();
    }

    /** Replaces whole cells, written as on a text board: {@code "2,6=. 5,3=lava+WIN"}. */
    Sample with(String edits) {
        List<Thing> things = new ArrayList<>(level().things());
        for (String edit : edits.split(" +")) {
            String[] parts = edit.split("[,=+]");
            Cell cell = new Cell(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
            things.removeIf(thing -> thing.cell().equals(cell));
            for (int i = 2; i < parts.length && !parts[i].equals("."); i++) {
                String name = parts[i].toUpperCase(Locale.ROOT);
                Thing.Kind kind = name.equals(parts[i]) ? Thing.Kind.WORD : Thing.Kind.OBJECT;
                things.add(new Thing("new-" + cell.x() + "-" + cell.y() + "-" + i, kind, name, cell));
            }
        }
        return new Sample(fixture.withLevel(level().withThings(things)));
    }

    Sample withLeaves(Map<String, String> leaves) {
        return new Sample(fixture.withLevel(level().withMechanics(List.of(new Mechanic.Frail(leaves)))));
    }

    /** Plays a route, of which no move may be rejected. */
    List<Turn> turns(String route) {
        List<Turn> turns = new ArrayList<>();
        assertThat(Replay.of(level(), Route.parse(route), turns::add).firstRejected())
                .as("a rejected move in %s", id())
                .isEmpty();
        return turns;
    }

    State play(String route) {
        return route.isEmpty()
                ? State.start(level())
                : turns(route).get(route.length() - 1).after();
    }

    boolean routeWins() {
        return play(route()).status() == Status.WON;
    }

    /** Returns the first shortest win, or nothing if it is proven that there is none. */
    Optional<String> shortest() {
        Solution solution = SOLVER.solve(level());
        assertThat(solution.limit()).as("the limit that %s met", id()).isEmpty();
        return solution.route().map(Route::toString);
    }

    @Override
    public String toString() {
        return id();
    }
}
