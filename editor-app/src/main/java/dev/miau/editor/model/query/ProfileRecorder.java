package dev.miau.editor.model.query;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.OtherRoute;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Replay;
import dev.miau.engine.play.Turn;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes a level's profile, from its start and the turns of its routes. */
public final class ProfileRecorder {
    private final Fixture fixture;
    private final List<String> words;
    private final Set<String> nouns = new HashSet<>();
    private final SeenRules rules;
    private final Map<Dependency, String> dependencies = new EnumMap<>(Dependency.class);
    private @Nullable ObjectsByCell objects;
    private int ruleChanges;

    public ProfileRecorder(Fixture fixture) {
        this.fixture = fixture;
        Level level = fixture.level();
        Set<String> texts = new HashSet<>();
        Set<Cell> wordCells = new HashSet<>();
        for (Thing thing : level.things()) {
            nouns.add(thing.name());
            if (thing.isWord()) {
                texts.add(thing.name());
                if (!wordCells.add(thing.cell())) {
                    dependencies.computeIfAbsent(Dependency.STACK, any -> "words share the cell " + thing.cell());
                }
            }
        }
        level.frail().ifPresent(frail -> {
            nouns.addAll(frail.leaves().keySet());
            nouns.addAll(frail.leaves().values());
        });
        nouns.removeIf(name -> !Words.isNoun(name));
        words = texts.stream().sorted(Words.ORDER).toList();
        rules = new SeenRules(words);
        Ledger ledger = Ledger.of(level);
        ledger.rules().forEach(rules::add);
        readRules(ledger, "at the start");
        restart();
        if (objects != null) {
            readCells(objects, objects.shared(), ledger, "at the start");
        }
    }

    /** Takes the next turn of {@code expectedRoute}. */
    public void expectedTurn(Turn turn) {
        ruleChanges += read(turn, "");
    }

    /** Plays the other routes too, if the level can be played. {@code eachTurn} may throw to give up. */
    public LevelProfile finish(LevelState state, boolean playable, Runnable eachTurn) {
        for (OtherRoute other : fixture.intent().otherRoutes()) {
            if (playable && other.fault().isEmpty()) {
                restart();
                Replay.of(fixture.level(), Route.parse(other.route()), turn -> {
                    eachTurn.run();
                    read(turn, " of one of otherRoutes");
                });
            }
        }
        return new LevelProfile(
                state,
                words,
                Set.copyOf(nouns),
                rules,
                ruleChanges,
                dependencies.isEmpty() ? Map.of() : Collections.unmodifiableMap(dependencies));
    }

    private void restart() {
        boolean open = words.contains(Property.DEFEAT.name())
                && words.contains(Property.WIN.name())
                && !dependencies.containsKey(Dependency.DEFEAT_WITH_WIN);
        objects = open ? new ObjectsByCell(fixture.level()) : null;
    }

    /** Returns how many rules the turn formed or broke. */
    private int read(Turn turn, String ofRoute) {
        int changes = 0;
        for (Event event : turn.events()) {
            if (event instanceof Event.RuleAdded added) {
                rules.add(added.rule());
            }
            changes += event instanceof Event.RuleAdded || event instanceof Event.RuleRemoved ? 1 : 0;
        }
        String when = "at move " + turn.after().turn() + ofRoute;
        if (changes > 0) {
            readRules(turn.after().ledger(), when);
        }
        if (objects != null) {
            Set<Cell> entered = objects.advance(turn);
            readCells(
                    objects,
                    changes > 0 ? objects.shared() : entered,
                    turn.after().ledger(),
                    when);
            objects.removeDefeated(turn);
        }
        return changes;
    }

    private void readRules(Ledger ledger, String when) {
        for (Rule rule : ledger.rules()) {
            String noun = rule.subject();
            if (rule.predicate().equals(noun)) {
                note(Dependency.X_IS_X, rule::toString, when);
            } else if (rule.isTransform()) {
                ledger.transformOf(noun)
                        .filter(winner -> !winner.equals(rule))
                        .ifPresent(winner ->
                                note(Dependency.COMPETING_TRANSFORMS, () -> winner + " outranks " + rule, when));
            } else if (rule.predicate().equals(Property.PUSH.name()) && ledger.holds(noun, Property.STOP)) {
                note(Dependency.PUSH_WITH_STOP, () -> noun + " is both", when);
            } else if (rule.predicate().equals(Property.DEFEAT.name()) && ledger.holds(noun, Property.WIN)) {
                note(Dependency.DEFEAT_WITH_WIN, () -> noun + " is both", when);
            }
        }
    }

    private void readCells(ObjectsByCell board, Set<Cell> cells, Ledger ledger, String when) {
        for (Cell cell : cells) {
            Set<String> here = board.nounsAt(cell);
            if (here.stream().anyMatch(noun -> ledger.holds(noun, Property.DEFEAT))
                    && here.stream().anyMatch(noun -> ledger.holds(noun, Property.WIN))) {
                note(Dependency.DEFEAT_WITH_WIN, () -> "they share the cell " + cell, when);
                return;
            }
        }
    }

    private void note(Dependency dependency, Supplier<String> what, String when) {
        dependencies.computeIfAbsent(dependency, any -> what.get() + " " + when);
    }
}
