package dev.miau.editor.model.document;

import dev.miau.engine.level.Fixture;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * One level of the open world, whatever is on show by now. A field, a dialog or a drag takes one when it begins and
 * edits through it, so that its edit lands on that level or nowhere.
 */
public record BoundLevel(Document document, int key) {
    /** Returns the level as it is now, unless it is gone. */
    public Optional<Fixture> fixture() {
        Snapshot now = document.now();
        int place = isShown() ? now.index() : now.keys().indexOf(key);
        return place < 0 ? Optional.empty() : Optional.of(now.world().fixtures().get(place));
    }

    public boolean isShown() {
        return document.now().key() == key;
    }

    /** Does as {@link Document#edit}. The change is given a snapshot that shows this level. */
    public boolean edit(String name, UnaryOperator<Snapshot> change) {
        return begin(name).update(change);
    }

    /** Makes an edit that was worked out for this very fixture, and refuses it if the level has changed since. */
    public boolean editUnchanged(Fixture seen, String name, UnaryOperator<Snapshot> change) {
        return edit(name, now -> {
            if (!now.fixture().equals(seen)) {
                throw new RefusedEditException(name + " was not done: the level changed meanwhile");
            }
            return change.apply(now);
        });
    }

    public Document.Gesture begin(String name) {
        return document.begin(name, key);
    }
}
