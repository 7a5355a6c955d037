package dev.miau.editor.model.edits;

import dev.miau.editor.model.document.RefusedEditException;
import dev.miau.editor.model.document.Selection;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Prose;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Adding, copying, renaming, moving and deleting whole levels. */
public final class WorldEdits {
    private WorldEdits() {}

    public static Snapshot addBlank(Snapshot snapshot) {
        return insert(
                snapshot,
                Snapshot.blank(freeId(snapshot, "level-" + (snapshot.keys().size() + 1))));
    }

    public static Snapshot duplicate(Snapshot snapshot) {
        return insert(snapshot, renamed(snapshot, snapshot.fixture(), "copy", "copy"));
    }

    /** Makes a draft that starts where a game stands. */
    public static Snapshot addPosition(Snapshot snapshot, List<Thing> things, int turn) {
        Fixture draft = Fixture.of(snapshot.level().withThings(things))
                .withTitle(snapshot.fixture().title());
        return insert(snapshot, renamed(snapshot, draft, "turn-" + turn, "turn " + turn));
    }

    /** Adds a level after the one on show, and shows it. */
    public static Snapshot insert(Snapshot snapshot, Fixture fixture) {
        List<Fixture> fixtures = new ArrayList<>(snapshot.world().fixtures());
        List<Integer> keys = new ArrayList<>(snapshot.keys());
        int place = snapshot.index() + 1;
        fixtures.add(place, fixture);
        keys.add(place, Snapshot.newKey());
        return new Snapshot(snapshot.world().withFixtures(fixtures), keys, place, Selection.NONE);
    }

    public static Snapshot delete(Snapshot snapshot) {
        if (snapshot.keys().size() == 1) {
            throw new RefusedEditException("A world needs at least one level");
        }
        List<Fixture> fixtures = new ArrayList<>(snapshot.world().fixtures());
        List<Integer> keys = new ArrayList<>(snapshot.keys());
        fixtures.remove(snapshot.index());
        keys.remove(snapshot.index());
        return new Snapshot(
                snapshot.world().withFixtures(fixtures),
                keys,
                Math.min(snapshot.index(), keys.size() - 1),
                Selection.NONE);
    }

    /** Moves the level on show to another place in the list. */
    public static Snapshot move(Snapshot snapshot, int to) {
        int place = Math.max(0, Math.min(to, snapshot.keys().size() - 1));
        List<Fixture> fixtures = new ArrayList<>(snapshot.world().fixtures());
        List<Integer> keys = new ArrayList<>(snapshot.keys());
        fixtures.add(place, fixtures.remove(snapshot.index()));
        keys.add(place, keys.remove(snapshot.index()));
        return new Snapshot(snapshot.world().withFixtures(fixtures), keys, place, snapshot.selection());
    }

    public static Snapshot changeId(Snapshot snapshot, String typed) {
        String id = typed.strip();
        if (id.isEmpty()) {
            throw new RefusedEditException("A level needs an id");
        }
        if (!id.equals(snapshot.fixture().id()) && snapshot.world().fixture(id).isPresent()) {
            throw new RefusedEditException("Another level has the id " + id);
        }
        return snapshot.withFixture(snapshot.fixture().withId(id));
    }

    public static Snapshot changeTitle(Snapshot snapshot, String title) {
        return snapshot.withFixture(snapshot.fixture().withTitle(title.isBlank() ? null : title));
    }

    /** Gives the level an id made of its title, such as {@code two-tides}, that no other level has. A title with no letter or digit leaves the id. */
    public static Snapshot takeIdFromTitle(Snapshot snapshot) {
        String title = Words.tidy(Objects.requireNonNullElse(snapshot.fixture().title(), ""))
                .toLowerCase(Locale.ROOT);
        String wanted = title.replaceAll("['’]", "")
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", " ")
                .strip()
                .replace(' ', '-');
        return wanted.isEmpty() || wanted.equals(snapshot.fixture().id())
                ? snapshot
                : snapshot.withFixture(snapshot.fixture()
                        .withId(freeId(snapshot.withFixture(snapshot.fixture().withId("")), wanted)));
    }

    public static Snapshot changeNotes(Snapshot snapshot, String notes) {
        Prose old = snapshot.fixture().prose();
        return snapshot.withFixture(snapshot.fixture()
                .withProse(new Prose(old.exercises(), notes.isEmpty() ? null : notes, old.proposedFields())));
    }

    /** Takes one exercise a line. */
    public static Snapshot changeExercises(Snapshot snapshot, String lines) {
        Prose old = snapshot.fixture().prose();
        List<String> exercises = lines.lines().filter(line -> !line.isBlank()).toList();
        return snapshot.withFixture(snapshot.fixture()
                .withProse(new Prose(exercises.isEmpty() ? null : exercises, old.notes(), old.proposedFields())));
    }

    public static Snapshot unpin(Snapshot snapshot) {
        Expected old = snapshot.fixture().expected();
        // With no move, there was nothing but the pin.
        return "".equals(old.route())
                ? clearRoute(snapshot)
                : snapshot.withFixture(snapshot.fixture()
                        .withExpected(new Expected(old.route(), old.steps(), old.observations(), null)));
    }

    public static Snapshot clearRoute(Snapshot snapshot) {
        return snapshot.withFixture(snapshot.fixture().withExpected(Expected.NOTHING));
    }

    /** Returns the id, with a number after it if a level has it already. */
    public static String freeId(Snapshot snapshot, String wanted) {
        Set<String> taken =
                snapshot.world().fixtures().stream().map(Fixture::id).collect(Collectors.toSet());
        String id = wanted;
        for (int number = 2; taken.contains(id); number++) {
            id = wanted + "-" + number;
        }
        return id;
    }

    private static Fixture renamed(Snapshot snapshot, Fixture fixture, String idSuffix, String titleSuffix) {
        Fixture other = fixture.withId(freeId(snapshot, snapshot.fixture().id() + "-" + idSuffix));
        return fixture.title() == null ? other : other.withTitle(fixture.title() + " (" + titleSuffix + ")");
    }
}
