package dev.miau.engine.play;

import dev.miau.engine.internal.turn.Referee;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import java.util.List;
import java.util.stream.IntStream;

/** A mutable board that shows one state, and how its things map to the state's. */
final class LiveBoard {
    private final Referee referee;
    private final int[] slots;
    private final int[] wordSlots;
    private final List<Thing> atFirst;

    LiveBoard(Level level, ThingTable things) {
        slots = things.filledSlots();
        atFirst = things.at(slots);
        wordSlots = IntStream.range(0, slots.length)
                .filter(thing -> atFirst.get(thing).isWord())
                .map(thing -> slots[thing])
                .toArray();
        referee = new Referee(level, atFirst);
    }

    Referee referee() {
        return referee;
    }

    /** Slots are in id order, and so are the board's things. */
    int slot(int thing) {
        return slots[thing];
    }

    String id(int thing) {
        return atFirst.get(thing).id();
    }

    List<Thing> words(ThingTable things) {
        return things.at(wordSlots);
    }
}
