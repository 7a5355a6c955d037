package dev.miau.editor.model.document;

import dev.miau.engine.level.Thing;
import java.util.List;
import java.util.function.BiFunction;

/** One thing of one level, as it was when a field began to show it. */
public record BoundThing(BoundLevel level, Thing thing) {
    /** Gives the change the thing as it is now, which a reload may have moved. It is refused if the thing is gone. */
    public boolean edit(String name, BiFunction<Snapshot, Thing, Snapshot> change) {
        return level.edit(name, now -> {
            List<Thing> things = now.level().things();
            List<Thing> found = things.contains(thing)
                    ? List.of(thing)
                    : things.stream()
                            .filter(other -> other.id().equals(thing.id()) && other.kind() == thing.kind())
                            .toList();
            if (found.size() != 1) {
                throw new RefusedEditException(name + " was not done: " + thing.id() + " is no longer in its level");
            }
            return change.apply(now, found.get(0));
        });
    }
}
