package dev.miau.engine.repair;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Replay;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Sentence;
import dev.miau.engine.rules.Span;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists the edits of one step that a repair may be made of. */
final class SingleEdits {
    /** On a level with more, the longest moves are left out. */
    private static final int MOST = 300_000;

    private static final int MOST_READINGS = 8;

    /** Things that move together. */
    private record Group(List<Thing> things, @Nullable String sentence, Cell last) {
        Group(List<Thing> things) {
            this(things, null, things.get(0).cell());
        }

        Cell first() {
            return things.get(0).cell();
        }
    }

    private final Level level;
    private final Ledger ledger;
    private final Map<Cell, List<Thing>> byCell = new TreeMap<>();
    private final List<String> blockers;

    SingleEdits(Level level) {
        this.level = level;
        ledger = Ledger.of(level);
        level.things()
                .forEach(thing -> byCell.computeIfAbsent(thing.cell(), cell -> new ArrayList<>(1))
                        .add(thing));
        blockers = level.things().stream()
                .filter(Thing::isWord)
                .map(Thing::name)
                .distinct()
                .filter(noun -> Stream.of(Property.STOP, Property.SINK, Property.DEFEAT)
                                .anyMatch(property -> ledger.holds(noun, property))
                        && !ledger.holds(noun, Property.YOU))
                .sorted(Words.ORDER)
                .toList();
    }

    /** Returns two objects of each noun that the level's rules make STOP, SINK or DEFEAT at the start: all that a pair can add. */
    List<Thing> spares() {
        return blockers.stream()
                .map(noun -> new Thing("", Thing.Kind.OBJECT, noun, new Cell(0, 0)))
                .flatMap(spare -> Stream.of(spare, spare))
                .toList();
    }

    List<Thing> at(Cell cell) {
        return byCell.getOrDefault(cell, List.of());
    }

    Ledger ledger() {
        return ledger;
    }

    /** Takes the routes whose surroundings matter. The order depends on cells and names alone, never on the order of the file. */
    List<Step> list(List<Route> routes) {
        List<Step> steps = new ArrayList<>();
        IntStream.range(0, level.height() > 1 ? level.height() : 0).forEach(y -> steps.add(new Step.Trim(true, y)));
        IntStream.range(0, level.width() > 1 ? level.width() : 0).forEach(x -> steps.add(new Step.Trim(false, x)));
        byCell.values()
                .forEach(stack -> stack.sort(Comparator.comparing(Thing::kind)
                        .thenComparing(Thing::name, Words.ORDER)
                        .thenComparing(Thing::id)));
        byCell.values().forEach(stack -> stack.forEach(thing -> steps.add(new Step.Remove(thing))));
        for (int cell = 0; cell < level.width() * level.height() && steps.size() < MOST; cell++) {
            for (String noun : blockers) {
                Step add = new Step.Add(Thing.Kind.OBJECT, noun, new Cell(cell % level.width(), cell / level.width()));
                if (!hasLike(add.placed().get(0))) {
                    steps.add(add);
                }
            }
        }
        List<Group> groups = groups(cellsNear(routes));
        for (int distance = 1; distance < level.width() + level.height() - 1; distance++) {
            for (int i = 0; i < groups.size() && steps.size() < MOST; i++) {
                addShifts(groups.get(i), distance, steps);
            }
        }
        return steps;
    }

    /** Returns whether two steps can be made together, with neither undoing the other. */
    static boolean fit(Step one, Step other) {
        return Collections.disjoint(one.taken(), other.taken())
                && !isTrimmed(one, other)
                && !isTrimmed(other, one)
                && one.placed().stream()
                        .noneMatch(mine -> other.placed().stream().anyMatch(theirs -> isTwin(mine, theirs)));
    }

    private static boolean isTrimmed(Step step, Step by) {
        return by instanceof Step.Trim trim
                && Stream.concat(step.taken().stream(), step.placed().stream())
                        .anyMatch(thing -> trim.covers(thing.cell()));
    }

    private void addShifts(Group group, int distance, List<Step> steps) {
        for (int dy = -distance; dy <= distance; dy++) {
            int across = distance - Math.abs(dy);
            for (int dx = -across; dx <= across; dx += Math.max(1, 2 * across)) {
                if (level.contains(group.first().plus(dx, dy)) && level.contains(group.last.plus(dx, dy))) {
                    Step shift = new Step.Shift(group.things, group.sentence, dx, dy);
                    if (!doubles(shift)) {
                        steps.add(shift);
                    }
                }
            }
        }
    }

    private boolean doubles(Step shift) {
        for (Thing placed : shift.placed()) {
            for (Thing there : at(placed.cell())) {
                if (isTwin(placed, there) && !shift.taken().contains(there)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean hasLike(Thing thing) {
        return at(thing.cell()).stream().anyMatch(there -> isTwin(thing, there));
    }

    private static boolean isTwin(Thing one, Thing other) {
        return one.kind() == other.kind()
                && one.name().equals(other.name())
                && one.cell().equals(other.cell());
    }

    private List<Group> groups(Set<Cell> near) {
        List<Group> groups = new ArrayList<>();
        for (Sentence sentence : ledger.sentences()) {
            Span span = sentence.span();
            List<Thing> all = IntStream.range(0, span.length())
                    .mapToObj(span::cell)
                    .flatMap(cell -> at(cell).stream())
                    .filter(Thing::isWord)
                    .toList();
            groups.add(new Group(all, sentence.text(), span.end()));
            // One reading of a sentence with stacks can move, and leave the other words where they are.
            for (int i = 0;
                    all.size() > span.length()
                            && i < MOST_READINGS
                            && BigInteger.valueOf(i).compareTo(sentence.alternatives()) < 0;
                    i++) {
                List<Thing> reading = sentence.alternative(BigInteger.valueOf(i));
                groups.add(new Group(
                        reading,
                        reading.stream().map(Thing::name).collect(Collectors.joining(" ", "only ", "")),
                        span.end()));
            }
        }
        Set<String> named =
                level.things().stream().filter(Thing::isWord).map(Thing::name).collect(Collectors.toSet());
        for (List<Thing> stack : byCell.values()) {
            List<Thing> words = stack.stream().filter(Thing::isWord).toList();
            if (words.size() > 1) {
                groups.add(new Group(words));
            }
            if (stack.size() > Math.max(1, words.size())) {
                groups.add(new Group(List.copyOf(stack)));
            }
            for (Thing thing : stack) {
                // To move a blocker that no route meets is only to add one, and decoration that none meets is best
                // left.
                if (thing.isWord()
                        || near.contains(thing.cell())
                        || (named.contains(thing.name()) && !blockers.contains(thing.name()))) {
                    groups.add(new Group(List.of(thing)));
                }
            }
        }
        return groups;
    }

    /** Returns the cells that a thing of some route enters, leaves or is next to. */
    private Set<Cell> cellsNear(List<Route> routes) {
        Set<Cell> near = new HashSet<>();
        for (Route route : routes) {
            Replay.of(
                    level,
                    route,
                    turn -> turn.events().forEach(event -> {
                        if (event instanceof Event.Moved moved) {
                            near.add(moved.to());
                            Stream.of(Move.values())
                                    .forEach(side -> near.add(moved.to().plus(side.dx(), side.dy())));
                        }
                    }));
        }
        return near;
    }
}
