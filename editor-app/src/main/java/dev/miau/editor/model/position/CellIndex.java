package dev.miau.editor.model.position;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A level's things by cell, and how many objects each noun has. Things off the grid are in neither. Immutable. */
public final class CellIndex {
    private static final int NONE = -1;

    private final Level level;
    private final List<String> nouns = new ArrayList<>();
    private final Map<String, Integer> nounNumbers = new HashMap<>();
    private final int[] counts;
    // For each thing, the number of its cell and of its noun. A word has no noun.
    private final int[] cellOf;
    private final int[] nounOf;
    // Places in the level's list, counted from 1 so that 0 ends a chain.
    private final int[] first;
    private final int[] next;

    public CellIndex(Level level) {
        this(level, null);
    }

    private CellIndex(Level level, @Nullable CellIndex old) {
        this.level = level;
        List<Thing> things = level.things();
        cellOf = new int[things.size()];
        nounOf = new int[things.size()];
        ChangedRange splice = old == null ? new ChangedRange(0, 0) : ChangedRange.between(old.level.things(), things);
        if (old != null && splice.head() + splice.tail() > 0) {
            old.nouns.forEach(this::number);
            keep(old.cellOf, cellOf, splice);
            keep(old.nounOf, nounOf, splice);
        }
        for (int place = splice.head(); place < things.size() - splice.tail(); place++) {
            Thing thing = things.get(place);
            Cell cell = thing.cell();
            cellOf[place] = level.contains(cell) ? cell.y() * level.width() + cell.x() : NONE;
            nounOf[place] = thing.isWord() ? NONE : number(thing.name());
        }
        counts = new int[nouns.size()];
        first = new int[level.width() * level.height()];
        next = new int[things.size() + 1];
        link();
    }

    /** Returns the index of another level, which is quick if it is this one after a small change. */
    public CellIndex after(Level changed) {
        boolean sameGrid = changed.width() == level.width() && changed.height() == level.height();
        return new CellIndex(changed, sameGrid ? this : null);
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
        List<Thing> things = new ArrayList<>(2);
        for (; place != 0; place = next[place]) {
            things.add(level.things().get(place - 1));
        }
        return things;
    }

    /** Returns the noun of a cell that holds one object and nothing else, or null. The cell must be on the grid. */
    public @Nullable String loneObjectAt(int x, int y) {
        int place = first[y * level.width() + x];
        return place == 0 || next[place] != 0 || nounOf[place - 1] == NONE ? null : nouns.get(nounOf[place - 1]);
    }

    /** Returns the words, in the file's order, without looking into any object. */
    public List<Thing> words() {
        List<Thing> words = new ArrayList<>();
        for (int place = 0; place < nounOf.length; place++) {
            if (nounOf[place] == NONE && cellOf[place] != NONE) {
                words.add(level.things().get(place));
            }
        }
        return words;
    }

    /** Returns the objects' nouns, and perhaps some whose last object is gone. */
    public List<String> nouns() {
        return nouns;
    }

    public int objectCount(String noun) {
        Integer number = nounNumbers.get(noun);
        return number == null ? 0 : counts[number];
    }

    private void link() {
        for (int place = cellOf.length; place > 0; place--) {
            int cell = cellOf[place - 1];
            if (cell != NONE) {
                next[place] = first[cell];
                first[cell] = place;
                if (nounOf[place - 1] != NONE) {
                    counts[nounOf[place - 1]]++;
                }
            }
        }
    }

    private int number(String noun) {
        Integer known = nounNumbers.get(noun);
        if (known != null) {
            return known;
        }
        nounNumbers.put(noun, nouns.size());
        nouns.add(noun);
        return nouns.size() - 1;
    }

    private static void keep(int[] old, int[] now, ChangedRange splice) {
        System.arraycopy(old, 0, now, 0, splice.head());
        System.arraycopy(old, old.length - splice.tail(), now, now.length - splice.tail(), splice.tail());
    }
}
