package dev.miau.engine.repair;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.search.Goal;
import dev.miau.engine.internal.turn.EventCounter;
import dev.miau.engine.internal.turn.Referee;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays routes on edited copies of one level, in microseconds each: it sets out one board again and again, and makes no states or events.
 */
final class RoutePlayer {
    static final int NO_WIN = -1;

    private static final Claim CRUMBLES = Objects.requireNonNull(Goal.NO_CRUMBLE.claim());

    /** A board of one size, with its counter for each claim. */
    private final class Grid {
        private final Referee referee;
        private final IdentityHashMap<Claim, EventCounter> counters = new IdentityHashMap<>();

        private final int[] startCells;

        /** Every board has all the things, so that names and things have the same numbers on each. */
        Grid(int width, int height) {
            referee = new Referee(
                    level.withSize(width, height),
                    things.stream()
                            .map(thing -> thing.withCell(new Cell(
                                    Math.min(thing.cell().x(), width - 1),
                                    Math.min(thing.cell().y(), height - 1))))
                            .toList());
            startCells = IntStream.range(0, things.size())
                    .map(thing ->
                            thing < level.things().size() ? referee.board().cell(thing) : Board.NONE)
                    .toArray();
        }

        EventCounter counter(Claim claim) {
            EventCounter counter = counters.computeIfAbsent(claim, any -> new EventCounter(level, referee, claim));
            counter.startFromBoard(counter.thing());
            return counter;
        }

        int index(@Nullable Cell cell) {
            return cell == null ? Board.NONE : (cell.y() + 1) * referee.board().stride() + cell.x() + 1;
        }
    }

    private final Level level;
    private final List<Thing> things;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Map<Cell, Grid> grids = new HashMap<>();
    private final Grid whole;
    private final int[] types;
    private final int[] cells;
    private Grid grid;
    private int accepted;
    private int firstRejected;
    private int events;

    /** Takes the things that an edit may add, one for each time that it may. Their cells do not matter. */
    RoutePlayer(Level level, List<Thing> spares) {
        this.level = level;
        things = Stream.concat(level.things().stream(), spares.stream()).toList();
        for (int thing = 0; thing < level.things().size(); thing++) {
            numbers.put(things.get(thing).id(), thing);
        }
        whole = new Grid(level.width(), level.height());
        grid = whole;
        types = IntStream.range(0, things.size())
                .map(whole.referee.board()::type)
                .toArray();
        cells = whole.startCells.clone();
    }

    /** From now on, routes start on the level with this edit. */
    RoutePlayer on(Edit edit) {
        grid = whole;
        System.arraycopy(whole.startCells, 0, cells, 0, cells.length);
        boolean trims = false;
        for (Step step : edit.steps()) {
            trims |= step instanceof Step.Trim;
            step.taken().forEach(thing -> cells[number(thing)] = Board.NONE);
            step.placed()
                    .forEach(thing -> cells[step instanceof Step.Add ? spareFor(thing) : number(thing)] =
                            whole.index(thing.cell()));
        }
        if (trims) {
            grid = grids.computeIfAbsent(
                    new Cell(
                            level.width() - edit.columns().size(),
                            level.height() - edit.rows().size()),
                    size -> new Grid(size.x(), size.y()));
            for (int thing = 0; thing < cells.length; thing++) {
                cells[thing] = cells[thing] == Board.NONE
                        ? Board.NONE
                        : grid.index(edit.afterTrims(whole.referee.board().place(cells[thing])));
            }
        }
        return this;
    }

    /** Plays a route with its rejected moves skipped, and returns the turn on which it wins, or {@link #NO_WIN}. */
    int win(Route route) {
        return play(route, CRUMBLES, null) == Status.WON ? accepted : NO_WIN;
    }

    Status end(Route route) {
        return play(route, CRUMBLES, null);
    }

    /** Returns the number of the first move of the last route that was rejected, from 1, or else 0. */
    int firstRejected() {
        return firstRejected;
    }

    /** Returns whether a route is a win that the goal counts. */
    boolean meets(Route route, Goal goal) {
        Claim claim = goal.claim();
        return claim == null
                ? win(route) != NO_WIN && accepted <= goal.longest()
                : play(route, claim, null) == Status.WON && !claim.allows(events);
    }

    boolean crumbles(Route route) {
        play(route, CRUMBLES, null);
        return events > 0;
    }

    /** Returns the moves of a route that are accepted. */
    Route accepted(Route route) {
        List<Move> moves = new ArrayList<>();
        play(route, CRUMBLES, moves::add);
        return new Route(moves);
    }

    /** Returns, for each turn of a route, how many changes it makes to things and a hash of the rules after it. */
    int[] trace(Route route) {
        IntList trace = new IntList();
        Referee referee = grid.referee;
        setOut();
        int[] before = {referee.board().changes()};
        play(route, CRUMBLES, move -> {
            trace.add(referee.board().changes() - before[0]);
            trace.add(referee.rules().fingerprint());
            before[0] = referee.board().changes();
        });
        return trace.toArray();
    }

    /** Returns whether a SINK object shares its cell at the start, which is an error. */
    boolean sinksAtStart() {
        setOut();
        return grid.referee.hasSinkWithCompany();
    }

    /** Begins a game that is played with {@link #step}. */
    Referee start() {
        setOut();
        return grid.referee;
    }

    /** Returns whether the move is accepted. */
    boolean step(Move move) {
        return grid.referee.play(move, grid.counter(CRUMBLES));
    }

    private Status play(Route route, Claim claim, @Nullable Consumer<Move> afterTurn) {
        setOut();
        Referee referee = grid.referee;
        EventCounter counter = grid.counter(claim);
        accepted = 0;
        firstRejected = 0;
        events = 0;
        for (int i = 0; i < route.length(); i++) {
            counter.startTurn();
            Move move = route.moves().get(i);
            if (referee.play(move, counter)) {
                accepted++;
                events = Math.min(events + counter.count(), Limits.CLAIM_COUNT + 1);
                counter.keepTurn();
                if (afterTurn != null) {
                    afterTurn.accept(move);
                }
            } else if (firstRejected == 0) {
                firstRejected = i + 1;
            }
        }

        return referee.status();
    }

    private void setOut() {
        Board board = grid.referee.board();
        for (int thing = 0; thing < cells.length; thing++) {
            if (board.cell(thing) != cells[thing]
                    || (cells[thing] != Board.NONE && board.type(thing) != types[thing])) {
                if (board.cell(thing) != Board.NONE) {
                    board.remove(thing);
                }
                if (cells[thing] != Board.NONE) {
                    board.restore(thing, types[thing], cells[thing]);
                }
            }
        }
        grid.referee.start();
    }

    private int number(Thing thing) {
        return Objects.requireNonNull(numbers.get(thing.id()));
    }

    private int spareFor(Thing added) {
        int spare = level.things().size();
        while (cells[spare] != Board.NONE
                || things.get(spare).kind() != added.kind()
                || !things.get(spare).name().equals(added.name())) {
            spare++;
        }
        return spare;
    }
}
