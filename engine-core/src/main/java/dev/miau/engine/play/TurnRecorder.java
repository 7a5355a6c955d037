package dev.miau.engine.play;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.turn.Referee;
import dev.miau.engine.internal.turn.TurnListener;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Thing;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Listens to one turn, and turns what it hears into ordered events with causes, and the next state's things. */
final class TurnRecorder implements TurnListener {
    /** The order of events within a turn. */
    private enum Stage {
        MOVED,
        REMOVED,
        ADDED,
        TRANSFORMED,
        HANDOVER,
        CRUMBLED,
        SUNK,
        DEFEATED,
        WON,
        SETTLED
    }

    private record OrderedEvent(Stage stage, int order, Event event) {}

    private record Movement(int order, Thing thing, Cell to, boolean walked) {}

    private final Level level;
    private final LiveBoard live;
    private final Board board;
    private final RuleTable rules;
    private final ThingTable things;
    private final List<OrderedEvent> events = new ArrayList<>();
    private final List<Movement> movements = new ArrayList<>();
    private final List<String> frailMovers = new ArrayList<>();
    private final IntList blockedCells = new IntList();
    private final Map<Cell, List<String>> departed = new HashMap<>();
    private final Map<Cell, List<String>> wordsGone = new HashMap<>();
    private final Map<Cell, List<String>> wordsCome = new HashMap<>();
    private final Map<Cell, List<String>> wordsSunk = new HashMap<>();
    private Ledger ledger;

    TurnRecorder(Level level, LiveBoard live, ThingTable things, Ledger ledger) {
        this.level = level;
        this.live = live;
        this.things = things;
        this.ledger = ledger;
        board = live.referee().board();
        rules = live.referee().rules();
    }

    ThingTable things() {
        return things;
    }

    Ledger ledger() {
        return ledger;
    }

    List<String> frailMovers() {
        return frailMovers;
    }

    List<Event> events() {
        List<OrderedEvent> all = new ArrayList<>(events);
        Map<Cell, String> pushers = new HashMap<>();
        movements.sort(Comparator.comparingInt(Movement::order));
        movements.forEach(
                movement -> pushers.putIfAbsent(movement.to(), movement.thing().id()));
        for (Movement movement : movements) {
            Thing thing = movement.thing();
            Cause cause = movement.walked()
                    ? new Cause(List.of(Rule.of(thing.name(), Property.YOU)), List.of())
                    : new Cause(
                            thing.isWord() ? List.of() : List.of(Rule.of(thing.name(), Property.PUSH)),
                            List.of(Objects.requireNonNull(pushers.get(thing.cell()))));
            all.add(new OrderedEvent(
                    Stage.MOVED, movement.order(), new Event.Moved(thing.id(), thing.cell(), movement.to(), cause)));
        }
        all.sort(Comparator.comparing(OrderedEvent::stage).thenComparingInt(OrderedEvent::order));
        return all.stream().map(OrderedEvent::event).toList();
    }

    /** Only for a rejected move, while the board is as it was. */
    List<Obstacle> obstacles() {
        List<Obstacle> obstacles = new ArrayList<>();
        for (int cell : IntStream.of(blockedCells.toArray()).sorted().toArray()) {
            int[] walls = thingsIn(cell, thing -> Referee.blocks(rules.properties(thing)));
            List<Rule> stops = IntStream.of(walls)
                    .mapToObj(wall -> rule(wall, Property.STOP))
                    .distinct()
                    .toList();
            obstacles.add(new Obstacle(board.place(cell), new Cause(stops, ids(walls))));
        }
        return obstacles;
    }

    @Override
    public void blocked(int cell) {
        blockedCells.add(cell);
    }

    @Override
    public void moved(int thing, int to) {
        Thing before = current(thing);
        Cell target = board.place(to);
        movements.add(new Movement(thing, before, target, rules.is(thing, RuleTable.YOU)));
        things.set(live.slot(thing), before.withCell(target));
        note(departed, before.cell(), before);
        if (before.isWord()) {
            note(wordsGone, before.cell(), before);
            note(wordsCome, target, before);
        }
    }

    @Override
    public void readAfterMove() {
        Ledger old = readAgain();
        addAll(
                Stage.REMOVED,
                RuleChanges.between(
                        old, ledger, wordsGone, (rule, cause) -> new Event.RuleRemoved(rule, Phase.READ, cause)));
        addAll(Stage.ADDED, RuleChanges.between(ledger, old, wordsCome, Event.RuleAdded::new));
    }

    @Override
    public void transformed(int object, int noun) {
        Thing before = current(object);
        String to = board.symbols().name(noun);
        Cause cause = new Cause(List.of(new Rule(before.name(), to)), List.of());
        events.add(new OrderedEvent(
                Stage.TRANSFORMED, object, new Event.Transformed(before.id(), before.name(), to, cause)));
        things.set(live.slot(object), before.withName(to));
    }

    @Override
    public void frailMover(int object) {
        frailMovers.add(live.id(object));
    }

    @Override
    public void handover(int object) {
        Cause cause = frailCause(object);
        List<String> others = ids(thingsIn(board.cell(object), thing -> thing != object));
        events.add(new OrderedEvent(
                Stage.HANDOVER, object, new Event.Handover(live.id(object), cause.things(), others, cause)));
    }

    @Override
    public void crumbled(int object, int noun) {
        Thing before = current(object);
        String to = noun == Board.NONE ? null : board.symbols().name(noun);
        events.add(new OrderedEvent(
                Stage.CRUMBLED, object, new Event.Crumbled(before.id(), before.name(), to, frailCause(object))));
        things.set(live.slot(object), to == null ? null : before.withName(to));
    }

    @Override
    public void sunk(int thing, int by) {
        Thing before = current(thing);
        if (before.isWord()) {
            note(wordsSunk, before.cell(), before);
        }
        Cause cause = new Cause(List.of(rule(by, Property.SINK)), List.of(live.id(by)));
        events.add(new OrderedEvent(Stage.SUNK, thing, new Event.Sunk(before.id(), cause)));
        things.set(live.slot(thing), null);
    }

    @Override
    public void defeated(int object, int by) {
        events.add(new OrderedEvent(
                Stage.DEFEATED, object, new Event.Defeated(live.id(object), meeting(object, by, Property.DEFEAT))));
        things.set(live.slot(object), null);
    }

    @Override
    public void won(int object, int by) {
        events.add(
                new OrderedEvent(Stage.WON, object, new Event.Won(live.id(object), meeting(object, by, Property.WIN))));
    }

    @Override
    public void readAfterContact() {
        Ledger old = readAgain();
        addAll(
                Stage.SETTLED,
                RuleChanges.between(
                        old, ledger, wordsSunk, (rule, cause) -> new Event.RuleRemoved(rule, Phase.SETTLE, cause)));
    }

    /** Returns the ledger that held until now. */
    private Ledger readAgain() {
        Ledger old = ledger;
        ledger = Ledger.of(level.withThings(live.words(things)));
        return old;
    }

    private void addAll(Stage stage, List<Event> ordered) {
        ordered.forEach(event -> events.add(new OrderedEvent(stage, 0, event)));
    }

    private Cause frailCause(int object) {
        List<String> left = departed.getOrDefault(current(object).cell(), List.of());
        return new Cause(
                List.of(rule(object, Property.FRAIL)), left.stream().sorted().toList());
    }

    private Cause meeting(int you, int other, Property property) {
        return new Cause(List.of(rule(you, Property.YOU), rule(other, property)), List.of(live.id(other)));
    }

    private Rule rule(int object, Property property) {
        return Rule.of(board.symbols().name(board.symbol(object)), property);
    }

    private Thing current(int thing) {
        return Objects.requireNonNull(things.get(live.slot(thing)));
    }

    private int[] thingsIn(int cell, IntPredicate wanted) {
        return IntStream.iterate(board.firstIn(cell), thing -> thing != Board.NONE, board::nextInCell)
                .filter(wanted)
                .sorted()
                .toArray();
    }

    private List<String> ids(int[] found) {
        return IntStream.of(found).mapToObj(live::id).toList();
    }

    private static void note(Map<Cell, List<String>> idsByCell, Cell cell, Thing thing) {
        idsByCell.computeIfAbsent(cell, key -> new ArrayList<>()).add(thing.id());
    }
}
