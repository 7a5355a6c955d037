package dev.miau.editor.model.position;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CellIndexTest {
    private static final List<String> NAMES = List.of("ROCK", "KEY", "WALL", "FLAG");

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void anIndexCarriedThroughRandomChangesAgreesWithTheLevel(int seed) {
        Random random = new Random(seed);
        Level level = Level.empty("random", 4, 3);
        CellIndex index = new CellIndex(level);
        for (int step = 0; step < 400; step++) {
            level = changed(level, random);
            index = index.after(level);
            assertAgrees(index, level);
        }
    }

    private static Level changed(Level level, Random random) {
        List<Thing> things = new ArrayList<>(level.things());
        for (int change = random.nextInt(3); change >= 0; change--) {
            // Some are off the grid, and some are the very same object twice.
            Thing thing = !things.isEmpty() && random.nextInt(8) == 0
                    ? things.get(random.nextInt(things.size()))
                    : new Thing(
                            "thing-" + random.nextInt(),
                            Thing.Kind.values()[random.nextInt(2)],
                            NAMES.get(random.nextInt(NAMES.size())),
                            new Cell(random.nextInt(6) - 1, random.nextInt(4)));
            switch (things.isEmpty() ? 0 : random.nextInt(3)) {
                case 0 -> things.add(random.nextInt(things.size() + 1), thing);
                case 1 -> things.remove(random.nextInt(things.size()));
                default -> things.set(random.nextInt(things.size()), thing);
            }
        }
        Level next = level.withThings(things);
        return random.nextInt(20) == 0 ? next.withSize(2 + random.nextInt(3), 2 + random.nextInt(3)) : next;
    }

    private static void assertAgrees(CellIndex index, Level level) {
        for (Cell cell : Area.of(level).cells()) {
            List<Thing> here = level.things().stream()
                    .filter(thing -> thing.cell().equals(cell))
                    .toList();
            assertThat(index.at(cell)).isEqualTo(here);
            assertThat(index.loneObjectAt(cell.x(), cell.y()))
                    .isEqualTo(
                            here.size() == 1 && !here.get(0).isWord()
                                    ? here.get(0).name()
                                    : null);
        }
        assertThat(index.words())
                .isEqualTo(level.things().stream()
                        .filter(thing -> thing.isWord() && level.contains(thing.cell()))
                        .toList());
        for (String noun : NAMES) {
            assertThat((long) index.objectCount(noun))
                    .isEqualTo(level.things().stream()
                            .filter(thing -> !thing.isWord() && thing.name().equals(noun))
                            .filter(thing -> level.contains(thing.cell()))
                            .count());
        }
    }
}
