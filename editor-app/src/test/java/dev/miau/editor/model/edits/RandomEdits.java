package dev.miau.editor.model.edits;

import dev.miau.editor.model.document.Selection;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.position.Area;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Recording;
import dev.miau.engine.check.Verdict;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** An edit of every kind, with random arguments. */
final class RandomEdits {
    private final Random random;

    RandomEdits(Random random) {
        this.random = random;
    }

    Map<String, UnaryOperator<Snapshot>> all() {
        Map<String, UnaryOperator<Snapshot>> edits = new LinkedHashMap<>();
        edits.put("place", now -> ThingEdits.place(now, List.of(newcomer(now), newcomer(now)), random.nextBoolean()));
        edits.put("add", now -> ThingEdits.add(now, newcomer(now)));
        edits.put("erase", now -> ThingEdits.erase(now, thing -> random.nextInt(8) == 0));
        edits.put("change", ofThing((now, thing) -> ThingEdits.change(now, thing, thing.withName(noun()))));
        edits.put("thing id", ofThing((now, thing) -> ThingEdits.changeId(now, thing, noun())));
        edits.put("move", now -> ThingEdits.moveSelection(select(now), small(), small()));
        edits.put("duplicate", now -> ThingEdits.duplicate(select(now)));
        edits.put(
                "paste",
                now -> ThingEdits.paste(
                        now,
                        Objects.requireNonNullElse(ThingEdits.cutOut(select(now)), Worlds.BEACH),
                        cell(now),
                        random.nextBoolean()));
        edits.put("resize", now -> GridEdits.resize(now, new GridEdits.Margins(small(), small(), small(), small())));
        edits.put("insert row", now -> GridEdits.insertRow(now, cell(now).y()));
        edits.put("insert column", now -> GridEdits.insertColumn(now, cell(now).x()));
        edits.put("delete row", now -> GridEdits.deleteRow(now, cell(now).y()));
        edits.put("delete column", now -> GridEdits.deleteColumn(now, cell(now).x()));
        edits.put("frail", now -> MechanicEdits.declareFrail(now, random.nextBoolean()));
        edits.put("leftover", now -> MechanicEdits.setLeftover(now, noun(), random.nextBoolean() ? noun() : null));
        edits.put("leaves noun", now -> MechanicEdits.changeNoun(now, noun(), noun()));
        edits.put("rename", now -> now.withLevel(new NounRename(noun(), noun()).apply(now.level())));
        edits.put("add level", WorldEdits::addBlank);
        edits.put("copy level", WorldEdits::duplicate);
        edits.put(
                "copy position", now -> WorldEdits.addPosition(now, now.level().things(), 3));
        edits.put("delete level", WorldEdits::delete);
        edits.put("move level", now -> WorldEdits.move(now, now.index() + small()));
        edits.put("level id", now -> WorldEdits.changeId(now, noun()));
        edits.put("title", now -> WorldEdits.changeTitle(now, prose()));
        edits.put("notes", now -> WorldEdits.changeNotes(now, prose()));
        edits.put("exercises", now -> WorldEdits.changeExercises(now, prose()));
        edits.put("record", this::record);
        edits.put("unpin", WorldEdits::unpin);
        edits.put("clear route", WorldEdits::clearRoute);
        edits.put("fix", this::fix);
        return edits;
    }

    private Snapshot record(Snapshot now) {
        return inspect(now).whyUnplayable().isPresent()
                ? now
                : now.withFixture(Recording.pin(now.fixture(), Route.parse("RRD")));
    }

    private Snapshot fix(Snapshot now) {
        List<QuickFix> fixes = inspect(now).problems().stream()
                .flatMap(problem -> QuickFix.of(problem).stream())
                .toList();
        return fixes.isEmpty() ? now : pick(fixes).edit().apply(now);
    }

    private static Verdict inspect(Snapshot now) {
        return new Checker(now.world()).inspect(now.fixture());
    }

    private UnaryOperator<Snapshot> ofThing(BiFunction<Snapshot, Thing, Snapshot> edit) {
        return now -> now.level().things().isEmpty()
                ? now
                : edit.apply(now, pick(now.level().things()));
    }

    private Snapshot select(Snapshot now) {
        Area box = Area.between(cell(now), cell(now));
        Set<Thing> things = now.level().things().stream()
                .filter(thing -> box.contains(thing.cell()))
                .collect(Collectors.toSet());
        return now.withSelection(new Selection(things, box.corner(), box));
    }

    private Thing newcomer(Snapshot now) {
        return (random.nextBoolean() ? Stamp.object(noun()) : Stamp.word(pick(Vocabulary.fixed()))).at(cell(now));
    }

    private Cell cell(Snapshot now) {
        return pick(Area.of(now.level()).cells());
    }

    private String noun() {
        return pick(List.of("CAT", "SAND", "MUD", "猫"));
    }

    private String prose() {
        return pick(List.of("", "Été", "one\n\"two\""));
    }

    private int small() {
        return random.nextInt(-1, 3);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
