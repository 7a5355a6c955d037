package dev.miau.editor.position;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import java.util.ArrayList;
import java.util.List;

/** A level's things by cell. Things off the grid are in no cell. */
public final class CellIndex {
    private final Level level;

    // Places in the level's list, counted from 1 so that 0 ends a chain.
    private final int[] first;
    private final int[] next;

    public CellIndex(Level level) {
        this.level = level;
        List<Thing> things = level.things();
        first = new int[level.width() * level.height()];
        next = new int[things.size() + 1];
        for (int place = things.size(); place > 0; place--) {
            Cell cell = things.get(place - 1).cell();
            if (level.contains(cell)) {
                int slot = cell.y() * level.width() + cell.x();
                next[place] = first[slot];
                first[slot] = place;
            }
        }
    }

    /** Returns the things of a cell, in the file's order. */
    public List<Thing> at(Cell cell) {
        return level.contains(cell) ? at(cell.x(), cell.y()) : List.of();
    }

    /** As {@link #at(Cell)}, for a cell known to be on the grid. */
    public List<Thing> at(int x, int y) {
        int place = first[y * level.width() + x];
        if (place == 0) {
            return List.of();
        }
        if (next[place] == 0) {
            return List.of(level.things().get(place - 1));
        }
        List<Thing> things = new ArrayList<>();
        for (; place != 0; place = next[place]) {
            things.add(level.things().get(place - 1));
        }
        return things;
    }
}
