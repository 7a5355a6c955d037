package dev.miau.engine.play;

import dev.miau.engine.level.Thing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The things of a state, by slot; a removed thing leaves its slot empty. A copy shares every chunk that it does not
 * change, so that a turn on a large level costs little time or memory.
 */
final class ThingTable {
    private static final int CHUNK = 256;

    private final @Nullable Thing[][] chunks;
    private final @Nullable Thing[][] shared;

    ThingTable(List<Thing> things) {
        Thing[] all = things.toArray(Thing[]::new);
        chunks = new Thing[(all.length + CHUNK - 1) / CHUNK][];
        Arrays.setAll(chunks, i -> Arrays.copyOfRange(all, i * CHUNK, Math.min(all.length, (i + 1) * CHUNK)));
        shared = chunks.clone();
    }

    private ThingTable(@Nullable Thing[][] original) {
        chunks = original.clone();
        shared = original;
    }

    ThingTable copy() {
        return new ThingTable(chunks);
    }

    @Nullable
    Thing get(int slot) {
        return chunks[slot / CHUNK][slot % CHUNK];
    }

    /** Only for a fresh copy, before a state holds it. */
    void set(int slot, @Nullable Thing thing) {
        int chunk = slot / CHUNK;
        if (chunks[chunk] == shared[chunk]) {
            chunks[chunk] = chunks[chunk].clone();
        }
        chunks[chunk][slot % CHUNK] = thing;
    }

    /** Returns the slots that hold a thing, in order. */
    int[] filledSlots() {
        int[] slots = new int[chunks.length * CHUNK];
        int count = 0;
        for (int chunk = 0; chunk < chunks.length; chunk++) {
            for (int i = 0; i < chunks[chunk].length; i++) {
                if (chunks[chunk][i] != null) {
                    slots[count++] = chunk * CHUNK + i;
                }
            }
        }
        return Arrays.copyOf(slots, count);
    }

    /** Returns the things in these slots, passing over the empty ones. */
    List<Thing> at(int[] slots) {
        List<Thing> things = new ArrayList<>(slots.length);
        for (int slot : slots) {
            Thing thing = get(slot);
            if (thing != null) {
                things.add(thing);
            }
        }
        return things;
    }
}
