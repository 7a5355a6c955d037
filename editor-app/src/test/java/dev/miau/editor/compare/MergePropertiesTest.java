package dev.miau.editor.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.model.position.Area;
import dev.miau.editor.testing.Boards;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** What holds of any merge and any diff, on seeded edits. */
class MergePropertiesTest {
    private static final int SEEDS = Integer.getInteger("soundness", 150);

    @Test
    void mergingWithAnUnchangedSideGivesTheOther() {
        forEachSeed((base, random) -> {
            Fixture changed = Edits.anyhow(base, random);
            assertThat(Edits.merge(base, base, changed)).isEqualTo(changed);
            assertThat(Edits.merge(base, changed, base)).isEqualTo(changed);
            // The same must come of going through every field and thing.
            for (LevelMerge merge : List.of(
                    LevelMerge.of(base, base, changed),
                    LevelMerge.of(base, changed, base),
                    LevelMerge.of(base, changed, changed))) {
                assertThat(merge.fixture()).isEqualTo(changed);
            }
        });
    }

    @Test
    void editsThatDoNotTouchGiveTheSameAsMakingThemInTurn() {
        forEachSeed((base, random) -> {
            Level level = base.level();
            boolean isRow = random.nextBoolean();
            int index = random.nextInt(isRow ? level.height() : level.width());
            int more = random.nextBoolean() ? 1 : -1;
            List<Cell> cells = new ArrayList<>(Area.of(level).cells());
            cells.removeIf(cell -> (isRow ? cell.y() : cell.x()) == index);
            Collections.shuffle(cells, random);
            Deque<Cell> spare = new ArrayDeque<>(cells);
            UnaryOperator<Fixture> one = touching(level, spare);
            UnaryOperator<Fixture> other = touching(level, spare);
            Fixture ours = Edits.line(one.apply(base), isRow, index, more).withTitle("ours");
            Fixture theirs = Edits.notes(other.apply(base), "theirs");
            Fixture inTurn = Edits.line(one.apply(theirs), isRow, index, more).withTitle("ours");
            for (Fixture merged : List.of(Edits.merge(base, ours, theirs), Edits.merge(base, theirs, ours))) {
                assertThat(Conflict.of(merged)).isEmpty();
                assertThat(Boards.text(merged.level())).isEqualTo(Boards.text(inTurn.level()));
                assertThat(merged.level().things()).extracting(Thing::id).doesNotHaveDuplicates();
                assertThat(merged.withLevel(inTurn.level())).isEqualTo(inTurn);
            }
        });
    }

    @Test
    void nothingVanishesWithoutAConflictAndEachCanBeSettled() {
        Set<String> seen = new HashSet<>();
        forEachSeed((base, random) -> {
            Fixture ours = Edits.anyhow(base, random);
            Fixture theirs = Edits.anyhow(base, random);
            Fixture merged = Edits.merge(base, ours, theirs);
            List<Conflict> conflicts = Conflict.of(merged);
            assertThat(merged.level().things())
                    .allMatch(thing -> merged.level().contains(thing.cell()))
                    .extracting(Thing::id)
                    .doesNotHaveDuplicates();
            for (Side side : Side.values()) {
                Fixture own = side == Side.OURS ? ours : theirs;
                Fixture settled = merged;
                for (Conflict conflict : conflicts) {
                    settled = conflict.settle(settled, side).orElseThrow();
                    seen.add(conflict.about().replaceAll(".*?(deleted|removed|moved|title|notes).*", "$1"));
                }
                assertThat(settled.extras()).isEqualTo(Extras.NONE);
                assertKeeps(LevelDiff.of(base, own), settled);
            }
        });
        assertThat(seen).contains("deleted", "title", "notes");
    }

    @Test
    void takingEveryChangeBackInAnyOrderGivesTheOldLevel() {
        forEachSeed((base, random) -> {
            Fixture now = Edits.anyhow(base, random);
            for (int left = 30; left > 0 && !LevelDiff.isSame(base, now); left--) {
                LevelDiff diff = LevelDiff.of(base, now);
                now = diff.without(
                        diff.changes().get(random.nextInt(diff.changes().size())));
            }
            assertThat(Set.copyOf(now.level().things()))
                    .isEqualTo(Set.copyOf(base.level().things()));
            assertThat(now.withLevel(now.level().withThings(base.level().things())))
                    .isEqualTo(base);
        });
    }

    /** With every conflict decided for one side, all that it did is there. */
    private static void assertKeeps(LevelDiff own, Fixture settled) {
        Map<String, Thing> things =
                settled.level().things().stream().collect(Collectors.toMap(Thing::id, thing -> thing));
        Set<String> old = own.before().level().things().stream().map(Thing::id).collect(Collectors.toSet());
        own.added().stream()
                .collect(Collectors.groupingBy(Thing::name, Collectors.counting()))
                .forEach((name, count) -> assertThat(things.values().stream()
                                .filter(thing -> !old.contains(thing.id())
                                        && thing.name().equals(name)))
                        .hasSizeGreaterThanOrEqualTo(count.intValue()));
        own.removed().forEach(thing -> assertThat(things).doesNotContainKey(thing.id()));
        for (Thing thing : own.changed()) {
            assertThat(things).containsKey(thing.id());
            if (!Boards.thing(own.before().level(), thing.id()).name().equals(thing.name())) {
                assertThat(things.get(thing.id()).name()).isEqualTo(thing.name());
            }
        }
        if (own.after().title() != null) {
            assertThat(List.of(settled.title(), settled.level().title()))
                    .containsOnly(own.after().title());
        }
        if (own.after().prose().notes() != null) {
            assertThat(settled.prose()).isEqualTo(own.after().prose());
        }
    }

    /** Returns an edit that adds, moves, renames and removes in cells that no other does. */
    private static UnaryOperator<Fixture> touching(Level level, Deque<Cell> spare) {
        Cell added = spare.remove();
        Cell target = spare.remove();
        List<String> ids = new ArrayList<>();
        while (ids.size() < 3) {
            Cell cell = spare.remove();
            level.things().stream().filter(thing -> thing.cell().equals(cell)).forEach(thing -> ids.add(thing.id()));
        }
        return fixture -> Edits.remove(
                Edits.change(
                        Edits.move(Edits.add(fixture, "KEY", added.x(), added.y()), ids.get(0), target.x(), target.y()),
                        ids.get(1),
                        thing -> thing.withName("TREE")),
                ids.get(2));
    }

    private static void forEachSeed(BiConsumer<Fixture, Random> check) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            try {
                check.accept(Edits.draft(random), random);
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError("seed " + seed + ": " + failure, failure);
            }
        }
    }
}
