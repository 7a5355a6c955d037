package dev.miau.engine.level;

import java.util.List;
import java.util.Map;

/**
 * What a file said about a value beyond the fields that the engine knows: unknown fields, and the order of the keys.
 * It is opaque. Pass it along, and writing the value puts everything back in its place.
 */
public interface Extras {
    /** Nothing extra: the value is written in the standard form. */
    Extras NONE = new Extras() {
        @Override
        public String toString() {
            return "NONE";
        }
    };

    /** Returns the values that the engine did not read, by key, each as compact JSON. A null is as good as absent. */
    default Map<String, String> unknownFields() {
        return Map.of();
    }

    /** Returns what each entry of a fixture's {@code mergeConflicts} is about. The field itself is among the unknown ones. */
    default List<String> mergeConflicts() {
        return List.of();
    }

    /** Returns these extras without an unknown field, for when a wrong value has been mended. */
    default Extras without(String key) {
        return this;
    }
}
