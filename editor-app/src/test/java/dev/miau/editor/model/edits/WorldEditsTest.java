package dev.miau.editor.model.edits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.miau.editor.model.document.RefusedEditException;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Prose;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.play.State;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorldEditsTest {
    private static final Snapshot SCENE = Scenes.of(Worlds.won("a").withTitle("Beach"), Worlds.won("level-3"));

    @Test
    void aNewLevelComesAfterTheOneOnShowUnderAFreeId() {
        Snapshot added = WorldEdits.addBlank(SCENE);
        assertThat(ids(added)).containsExactly("a", "level-3-2", "level-3");
        assertThat(added.index()).isEqualTo(1);
        assertThat(added.keys()).doesNotHaveDuplicates();
        assertThat(WorldEdits.duplicate(SCENE).fixture())
                .isEqualTo(Worlds.won("a-copy").withTitle("Beach (copy)"));
    }

    @Test
    void aPositionBecomesADraft() {
        List<Thing> things = State.start(SCENE.level()).play(Move.RIGHT).after().things();
        Fixture draft = WorldEdits.addPosition(SCENE, things, 1).fixture();
        assertThat(draft)
                .isEqualTo(Fixture.of(Worlds.BEACH.withThings(things))
                        .withId("a-turn-1")
                        .withTitle("Beach (turn 1)"));
    }

    @Test
    void aLevelMovesWithItsKeyAndTheLastCannotBeDeleted() {
        Snapshot moved = WorldEdits.move(SCENE, 9);
        assertThat(ids(moved)).containsExactly("level-3", "a");
        assertThat(moved.key()).isEqualTo(SCENE.key());
        Snapshot one = WorldEdits.delete(moved);
        assertThat(one.fixture().id()).isEqualTo("level-3");
        assertThatThrownBy(() -> WorldEdits.delete(one)).isInstanceOf(RefusedEditException.class);
    }

    @Test
    void idAndTitleStayInStepWithTheLevels() {
        Fixture named =
                WorldEdits.changeTitle(WorldEdits.changeId(SCENE, " b "), "Bay").fixture();
        assertThat(List.of(
                        named.id(),
                        named.level().id(),
                        named.title(),
                        named.level().title()))
                .containsExactly("b", "b", "Bay", "Bay");
        assertThat(WorldEdits.changeTitle(SCENE, " ").fixture()).isEqualTo(Worlds.won("a"));
        assertThatThrownBy(() -> WorldEdits.changeId(SCENE, "level-3")).isInstanceOf(RefusedEditException.class);
        assertThatThrownBy(() -> WorldEdits.changeId(SCENE, "")).isInstanceOf(RefusedEditException.class);
    }

    @Test
    void proseThatIsEmptiedLeavesTheFile() {
        Snapshot written = WorldEdits.changeExercises(WorldEdits.changeNotes(SCENE, "Wet."), "one\n\ntwo\n");
        assertThat(written.fixture().prose()).isEqualTo(new Prose(List.of("one", "two"), "Wet.", null));
        assertThat(WorldEdits.changeExercises(WorldEdits.changeNotes(written, ""), "\n"))
                .isEqualTo(SCENE);
    }

    @Test
    void aPinOrTheWholeRouteCanBeDropped() {
        Snapshot pinned = Scenes.of(Recording.pin(Worlds.draft("a"), Route.parse("RR")));
        assertThat(WorldEdits.unpin(pinned).fixture()).isEqualTo(Worlds.won("a"));
        assertThat(WorldEdits.clearRoute(pinned).fixture()).isEqualTo(Worlds.draft("a"));
    }

    private static List<String> ids(Snapshot scene) {
        return scene.world().fixtures().stream().map(Fixture::id).toList();
    }
}
