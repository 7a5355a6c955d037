package dev.miau.editor.model.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.model.edits.ThingEdits;
import dev.miau.editor.model.edits.WorldEdits;
import dev.miau.editor.testing.Boards;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Edits that arrive after the author, or a reload, has moved on. */
class BoundLevelTest {
    private final List<String> told = new ArrayList<>();
    private Document document;
    private BoundLevel first;

    @BeforeEach
    void openTwoLevels() {
        Notices notices = new Notices();
        notices.listen(notice -> told.add(notice.text()));
        document = new Document(notices);
        document.open(World.of(List.of(Worlds.draft("a"), Worlds.draft("b"))));
        first = document.bind();
    }

    @Test
    void anEditLandsOnItsLevelAndLeavesTheViewAlone() {
        document.look(now -> now.showing(1).withCursor(new Cell(2, 1)));
        first.edit("Title", now -> WorldEdits.changeTitle(now, "mine"));
        assertThat(document.now().world().fixtures()).map(Fixture::title).containsExactly("mine", null);
        assertThat(document.now().index()).isEqualTo(1);
        assertThat(document.now().selection().cursor()).isEqualTo(new Cell(2, 1));
        document.undo();
        assertThat(first.isShown()).isTrue();
    }

    @Test
    void anEditWhoseLevelIsGoneIsRefused() {
        document.reload("Reload", World.of(List.of(Worlds.draft("b"))));
        assertThat(first.edit("Title", now -> WorldEdits.changeTitle(now, "mine")))
                .isFalse();
        assertThat(document.now().fixture()).isEqualTo(Worlds.draft("b"));
        assertThat(told).containsExactly("Title was not done: its level is no longer in the world");
    }

    @Test
    void aThingIsFollowedByItsIdUntilItIsGone() {
        Thing cat = Boards.thing(document.now().level(), "cat-1");
        BoundThing bound = new BoundThing(first, cat);
        document.edit("Move", now -> ThingEdits.change(now, cat, cat.withCell(new Cell(1, 3))));
        assertThat(bound.edit("Remove", (now, thing) -> ThingEdits.change(now, thing, null)))
                .isTrue();
        assertThat(Boards.text(document.now().level())).endsWith(". sand flag");
        assertThat(bound.edit("Remove", (now, thing) -> ThingEdits.change(now, thing, null)))
                .isFalse();
    }
}
