package dev.miau.engine.level;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** An entry of a level's {@code mechanics}. Later releases may know more kinds. */
public sealed interface Mechanic {
    /**
     * Makes FRAIL objects crumble.
     *
     * @param leaves what each noun becomes when it crumbles, in the file's order; a noun not listed is removed
     * @param extras what else its file said
     */
    record Frail(Map<String, String> leaves, Extras extras) implements Mechanic {
        /** Copies the map, keeping its order. */
        public Frail {
            leaves = Collections.unmodifiableMap(new LinkedHashMap<>(leaves));
        }

        /** Makes the mechanic with no extras. */
        public Frail(Map<String, String> leaves) {
            this(leaves, Extras.NONE);
        }
    }

    /**
     * A mechanic, or a version of one, that this release does not know. It is kept whole, and its level cannot be
     * played.
     *
     * @param description its type and version, for messages
     * @param extras all of its fields
     */
    record Unknown(String description, Extras extras) implements Mechanic {}
}
