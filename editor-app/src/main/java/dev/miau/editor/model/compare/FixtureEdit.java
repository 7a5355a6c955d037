package dev.miau.editor.model.compare;

import dev.miau.editor.compare.UnmergeableException;
import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.document.RefusedEditException;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.edits.WorldEdits;
import dev.miau.engine.level.Fixture;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** An edit to one level that is worked out off the UI thread. */
final class FixtureEdit {
    private FixtureEdit() {}

    /** The work returns nothing to delete the level. The edit is refused if the level is no longer the one that was seen. */
    static void run(BoundLevel level, Fixture seen, String name, Workers.Lane lane, Supplier<Optional<Fixture>> work) {
        lane.<UnaryOperator<Snapshot>>queue(
                () -> {
                    try {
                        Optional<Fixture> result = work.get();
                        return now -> result.map(now::withFixture).orElseGet(() -> WorldEdits.delete(now));
                    } catch (UnmergeableException refused) {
                        return now -> {
                            throw new RefusedEditException(name + " was not done: " + refused.getMessage());
                        };
                    }
                },
                edit -> level.editUnchanged(seen, name, edit));
    }
}
