package dev.miau.editor.model.edits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.miau.editor.model.document.RefusedEditException;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LevelSetEditsTest {
    private final Snapshot world = Snapshot.of(
            World.of(Stream.of("a", "b", "c", "d", "e").map(Worlds::won).toList()));

    private List<Integer> keys(String ids) {
        return ids.chars().mapToObj(id -> world.keys().get(id - 'a')).toList();
    }

    private Set<Integer> set(String ids) {
        return Set.copyOf(keys(ids));
    }

    private static String ids(Snapshot snapshot) {
        return snapshot.world().fixtures().stream().map(Fixture::id).collect(Collectors.joining(" "));
    }

    @Test
    void levelsMoveTogetherAndTheOthersKeepTheirOrder() {
        assertThat(ids(LevelSetEdits.moveBefore(world, set("ac"), 4))).isEqualTo("b d a c e");
        assertThat(ids(LevelSetEdits.moveTo(world, set("ac"), 4))).isEqualTo("b d e a c");
        assertThat(ids(LevelSetEdits.step(world, world.keys(), set("acd"), false)))
                .isEqualTo("a c d b e");
        assertThat(ids(LevelSetEdits.step(world, keys("ace"), set("a"), true))).isEqualTo("c b a d e");
        assertThat(ids(LevelSetEdits.reorder(world, keys("eca")))).isEqualTo("e b c d a");
        assertThat(LevelSetEdits.reorder(world, keys("eca")).fixture().id()).isEqualTo("a");
    }

    @Test
    void deletingShowsTheNextLevelAndLeavesAtLeastOne() {
        assertThat(LevelSetEdits.delete(world.showing(2), set("acd")).fixture().id())
                .isEqualTo("e");
        assertThatThrownBy(() -> LevelSetEdits.delete(world, set("abcde"))).isInstanceOf(RefusedEditException.class);
    }

    @Test
    void aNewIdIsFreeInTheWorldAndAmongThoseThatComeWithIt() {
        Arrival arrival = Arrival.in(
                world.world(),
                Stream.of("a", "a-2", "a", "z", "z").map(Worlds::won).toList());
        assertThat(arrival.fixtures())
                .map(fixture -> fixture.level().id())
                .containsExactly("a-3", "a-2", "a-4", "z", "z-2");
        assertThat(arrival.renamed()).containsExactly("a → a-3", "a → a-4", "z → z-2");
        assertThat(ids(LevelSetEdits.duplicate(LevelSetEdits.duplicate(world, set("ac")), set("a"))))
                .isEqualTo("a a-copy-2 b c a-copy c-copy d e");
    }

    @Test
    void aRenameWarnsOfARouteThatBreaksAndIsRefusedOnceALevelHasChanged() {
        Map<Integer, Fixture> levels = LevelSetEdits.byKey(world, set("ab"));
        WorldRename harmless = WorldRename.of(new NounRename("SAND", "DUST"), levels);
        assertThat(harmless.changes()).hasSize(2).allSatisfy(change -> {
            assertThat(change.places()).isEqualTo("1 object, 1 word, leaves, the route's results");
            assertThat(change.warnings()).isEmpty();
        });
        assertThat(WorldRename.of(new NounRename("SAND", "FLAG"), levels)
                        .changes()
                        .get(0)
                        .warnings())
                .anyMatch(warning -> warning.contains("no longer pass verify"));
        assertThat(WorldRename.of(new NounRename("KEY", "DOOR"), levels).changes())
                .isEmpty();
        assertThatThrownBy(() -> harmless.apply(WorldEdits.changeTitle(world, "New")))
                .isInstanceOf(RefusedEditException.class);
    }
}
