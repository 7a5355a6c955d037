package dev.miau.editor.model.edits;

import dev.miau.editor.model.document.Selection;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.testing.Boards;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Snapshots to edit. */
final class Scenes {
    private Scenes() {}

    static Snapshot of(String board) {
        return of(Boards.level(board));
    }

    static Snapshot of(Level level) {
        return of(Fixture.of(level));
    }

    static Snapshot of(Fixture... fixtures) {
        return Snapshot.of(World.of(List.of(fixtures)));
    }

    static Snapshot select(Snapshot scene, String... ids) {
        Set<Thing> things =
                Stream.of(ids).map(id -> Boards.thing(scene.level(), id)).collect(Collectors.toSet());
        return scene.withSelection(new Selection(things, new Cell(0, 0), null));
    }

    static String board(Snapshot scene) {
        return Boards.text(scene.level());
    }

    static List<String> ids(Snapshot scene) {
        return scene.level().things().stream().map(Thing::id).toList();
    }
}
