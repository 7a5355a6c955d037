package dev.miau.editor.model.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.model.edits.GridEdits;
import dev.miau.editor.model.edits.WorldEdits;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** What the history weighs, and the budget that it shares with the searches. */
class HistoryTest {
    private static final long HEAP = 20 << 20;

    private final MemoryBudget budget = new MemoryBudget(HEAP);
    private final Document document = new Document(new Notices(), budget);

    @Test
    void aStepWeighsTheThingsThatItMoved() {
        document.open(World.of(List.of(filled("a", 100))));
        document.edit("Last row", now -> GridEdits.deleteRow(now, 99));
        long last = document.historyBytes();
        document.edit("First row", now -> GridEdits.deleteRow(now, 0));
        // A list of 10,000 references and 100 things; then also a thing and a cell for each of 9,800.
        assertThat(last).isBetween(40_000L + 100 * 100, 40_000L + 100 * 150);
        assertThat(document.historyBytes() - last).isBetween(9800L * 60, 9800L * 64);
    }

    @Test
    void aDeletedLevelWeighsWhatItHeldAndNotWhatShowsNext() {
        document.open(World.of(List.of(filled("a", 100), filled("b", 1))));
        document.edit("Delete", WorldEdits::delete);
        assertThat(document.historyBytes()).isGreaterThan(10_000L * 100);
    }

    @Test
    void aReloadSharesAllThatDidNotChange() {
        document.open(World.of(List.of(filled("a", 50), filled("b", 50), filled("b", 50))));
        Snapshot before = document.now();
        Fixture changed = filled("b", 50);
        changed = changed.withLevel(
                changed.level().withThings(changed.level().things().subList(1, 2500)));
        document.reload("Reload", World.of(List.of(filled("a", 50), filled("b", 50), changed)));
        assertThat(document.now().keys()).isEqualTo(before.keys());
        assertThat(document.now().fixture()).isSameAs(before.fixture());
        assertThat(document.now().world().fixtures().get(2).level().things().get(0))
                .isSameAs(before.world().fixtures().get(2).level().things().get(1));
        assertThat(document.historyBytes()).isLessThan(12_000);
    }

    @Test
    void theHistoryAndTheSearchesTogetherStayWithinOneBudget() {
        document.open(World.of(List.of(filled("a", 100))));
        long whole = budget.lend(1, bytes -> bytes);
        for (int step = 0; step < 40; step++) {
            document.edit("Row", now -> GridEdits.deleteRow(now, 0));
        }
        assertThat(document.historyBytes()).isBetween(budget.forHistory() - 700_000, budget.forHistory());
        long first = budget.lend(0.5, bytes -> bytes);
        long second = budget.lend(0.5, outer -> budget.lend(1, inner -> inner));
        assertThat(second).isCloseTo(first, Assertions.within(1L)).isPositive();
        assertThat(first + second).isLessThan(whole / 2);
        assertThat(document.historyBytes() + first + second).isLessThan(HEAP * 6 / 10);
    }

    @Test
    void whenMemoryRunsOutSearchesStopFirstAndTheNewestStepsGoLast() {
        document.open(World.of(List.of(filled("a", 20))));
        IntStream.range(0, 8).forEach(step -> document.edit("Step " + step, now -> GridEdits.insertRow(now, 0)));
        long before = document.historyBytes();
        AtomicInteger stops = new AtomicInteger();
        budget.ranShort().listen(stops::incrementAndGet);
        boolean freed = budget.lend(0.5, bytes -> document.freeMemory(1));
        assertThat(freed).isTrue();
        assertThat(stops).hasValue(1);
        assertThat(document.historyBytes()).isEqualTo(before);
        assertThat(Stream.generate(() -> document.freeMemory(1)).limit(4)).containsExactly(true, true, true, false);
        assertThat(document.undoName()).contains("Step 7");
    }

    private static Fixture filled(String id, int side) {
        return Fixture.of(Level.empty(id, side, side)
                .withThings(IntStream.range(0, side * side)
                        .mapToObj(place -> new Thing(
                                "rock-" + place, Thing.Kind.OBJECT, "ROCK", new Cell(place % side, place / side)))
                        .toList()));
    }
}
