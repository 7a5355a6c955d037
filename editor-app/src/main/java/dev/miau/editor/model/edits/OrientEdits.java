package dev.miau.editor.model.edits;

import dev.miau.editor.model.document.RefusedEditException;
import dev.miau.editor.model.document.Selection;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.position.Area;
import dev.miau.editor.model.position.Position;
import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Problem;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.OtherRoute;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.NearMiss;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.rules.Sentence;
import dev.miau.engine.rules.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Flips or turns the selection, or with nothing selected the whole level and its routes. Things keep their ids. */
public final class OrientEdits {
    private OrientEdits() {}

    /**
     * Returns the snapshot flipped or turned.
     *
     * @param readable runs of words that are to read forward afterwards too. Each takes the cells that it would have taken
     *     anyway, and runs that cross move as one piece
     */
    public static Snapshot apply(Snapshot snapshot, Reorientation way, List<Span> readable) {
        Level level = snapshot.level();
        Set<Thing> selected = snapshot.selection().things();
        boolean whole = selected.isEmpty();
        Predicate<Thing> moves = thing -> level.contains(thing.cell()) && (whole || selected.contains(thing));
        Area from = whole
                ? Area.of(level)
                : ThingEdits.selectionOnGrid(snapshot).bounds().orElse(Area.of(level));
        Level grid = whole && way.turns() ? level.withSize(level.height(), level.width()) : level;
        Area to = whole ? Area.of(grid) : destination(from, way, level);
        UnaryOperator<Cell> plain = cell -> way.apply(cell, from).plus(to.left(), to.top());
        Map<Cell, Cell> words = wordCells(pieces(readable, from), way, plain);
        List<Thing> things = new ArrayList<>();
        Set<Thing> moved = new HashSet<>();
        for (Thing thing : level.things()) {
            Thing there = moves.test(thing)
                    ? thing.withCell(
                            thing.isWord()
                                    ? words.getOrDefault(thing.cell(), plain.apply(thing.cell()))
                                    : plain.apply(thing.cell()))
                    : thing;
            things.add(there);
            if (selected.contains(thing)) {
                moved.add(there);
            }
        }
        Fixture fixture = snapshot.fixture().withLevel(grid.withThings(things));
        return snapshot.withSelection(new Selection(
                        moved, plain.apply(from.clamp(snapshot.selection().cursor())), whole ? null : to))
                .withFixture(whole ? withRoutes(fixture, way) : fixture);
    }

    /** Returns the sentences and near misses that lie wholly in what would be flipped or turned. */
    public static List<Span> readable(Snapshot snapshot, Position position) {
        Set<Thing> selected = snapshot.selection().things();
        Set<Cell> cells =
                selected.stream().filter(Thing::isWord).map(Thing::cell).collect(Collectors.toSet());
        Stream<Span> sentences = position.ledger().sentences().stream().map(Sentence::span);
        Stream<Span> misses = position.reading().nearMisses().stream()
                .filter(miss -> miss.kind() != NearMiss.Kind.BACKWARD)
                .map(NearMiss::span);
        return Stream.concat(sentences, misses)
                .distinct()
                .filter(span -> selected.isEmpty()
                        || cellsOf(span)
                                .allMatch(cell -> cells.contains(cell)
                                        || position.cells().at(cell).stream().noneMatch(Thing::isWord)))
                .toList();
    }

    /** Says what else has changed, of what an author who keeps sentences readable expects to stay. It may take long. */
    public static Optional<String> sideEffect(Fixture before, Fixture after, boolean whole) {
        Map<Cell, Cell> cameFrom = new HashMap<>();
        for (int place = 0; place < after.level().things().size(); place++) {
            Cell now = after.level().things().get(place).cell();
            Cell was = before.level().things().get(place).cell();
            if (!cameFrom.computeIfAbsent(now, any -> was).equals(was)) {
                return Optional.of("Things that were apart now share the cell " + now);
            }
        }
        Ledger old = Ledger.of(before.level());
        Ledger fresh = Ledger.of(after.level());
        if (!Set.copyOf(old.rules()).equals(Set.copyOf(fresh.rules()))) {
            return Optional.of("The rules are not the same as before: words came to stand beside others, or left them");
        }
        return old.rules().stream()
                .map(Rule::subject)
                .filter(noun -> !old.transformOf(noun).equals(fresh.transformOf(noun)))
                .findFirst()
                .map(noun -> "The reading order has changed, and with it what " + noun + " turns into")
                .or(() -> Optional.of(
                                "The route no longer holds: words that stay readable are not where a mirror would put them")
                        .filter(any -> whole && holds(before) && !holds(after)));
    }

    private static boolean holds(Fixture fixture) {
        return new Checker(World.of(List.of(fixture)))
                .verify(fixture).problems().stream()
                        .noneMatch(problem ->
                                problem.kind() == Problem.Kind.REJECTED_MOVE || problem.kind() == Problem.Kind.NO_WIN);
    }

    /** A turned area keeps its middle, as far as the grid allows. */
    private static Area destination(Area from, Reorientation way, Level level) {
        if (!way.turns()) {
            return from;
        }
        if (from.height() > level.width() || from.width() > level.height()) {
            throw new RefusedEditException(
                    "The selection would not fit the level once it is turned. Resize the level first");
        }
        int shift = (from.width() - from.height()) / 2;
        Cell corner = new Area(0, 0, level.width() - from.height(), level.height() - from.width())
                .clamp(from.corner().plus(shift, -shift));
        return Area.between(corner, corner.plus(from.height() - 1, from.width() - 1));
    }

    /** Joins the runs that share a cell. */
    private static List<Set<Cell>> pieces(List<Span> spans, Area within) {
        Map<Cell, Set<Cell>> neighbours = new HashMap<>();
        for (Span span : spans) {
            List<Cell> cells = cellsOf(span).filter(within::contains).toList();
            for (int place = 1; place < cells.size(); place++) {
                neighbours
                        .computeIfAbsent(cells.get(place), any -> new HashSet<>())
                        .add(cells.get(place - 1));
                neighbours
                        .computeIfAbsent(cells.get(place - 1), any -> new HashSet<>())
                        .add(cells.get(place));
            }
        }
        List<Set<Cell>> pieces = new ArrayList<>();
        for (Cell first : List.copyOf(neighbours.keySet())) {
            Set<Cell> piece = new HashSet<>();
            Deque<Cell> waiting = new ArrayDeque<>(List.of(first));
            while (!waiting.isEmpty()) {
                Set<Cell> next = neighbours.remove(waiting.peek());
                Cell cell = waiting.remove();
                if (next != null) {
                    piece.add(cell);
                    waiting.addAll(next);
                }
            }
            if (!piece.isEmpty()) {
                pieces.add(piece);
            }
        }
        return pieces;
    }

    /** A piece goes where its bounds go. Inside them it is not flipped, and a turn only swaps across and down. */
    private static Map<Cell, Cell> wordCells(List<Set<Cell>> pieces, Reorientation way, UnaryOperator<Cell> plain) {
        Map<Cell, Cell> cells = new HashMap<>();
        for (Set<Cell> piece : pieces) {
            Area bounds = piece.stream().map(Area::of).reduce(Area::union).orElseThrow();
            Cell corner = Area.between(
                            plain.apply(bounds.corner()), plain.apply(new Cell(bounds.right(), bounds.bottom())))
                    .corner();
            for (Cell cell : piece) {
                Cell inside = cell.plus(-bounds.left(), -bounds.top());
                cells.put(
                        cell, way.turns() ? corner.plus(inside.y(), inside.x()) : corner.plus(inside.x(), inside.y()));
            }
        }
        return cells;
    }

    private static Fixture withRoutes(Fixture fixture, Reorientation way) {
        Expected old = fixture.expected();
        Intent intent = fixture.intent();
        return fixture.withExpected(new Expected(
                        old.route() == null ? null : way.apply(old.route()),
                        old.steps(),
                        old.observations(),
                        old.outcome()))
                .withIntent(intent.withOtherRoutes(intent.otherRoutes().stream()
                        .map(it -> new OtherRoute(it.name(), way.apply(it.route()), it.expect(), it.extras()))
                        .toList()));
    }

    private static Stream<Cell> cellsOf(Span span) {
        return IntStream.range(0, span.length()).mapToObj(span::cell);
    }
}
