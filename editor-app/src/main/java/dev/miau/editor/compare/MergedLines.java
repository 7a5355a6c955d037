package dev.miau.editor.compare;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The columns, or the rows, of a merged level. Every line of any of the three versions has a <em>slot</em>, deleted ones too, so
 * that their cells can be compared. Where both sides inserted at one place, they share the new lines.
 */
final class MergedLines {
    private final int[] ofBase;
    private final int[] ofOurs;
    private final int[] ofTheirs;
    private final BitSet deleted = new BitSet();
    private final int[] indexes;

    MergedLines(LineMap ours, LineMap theirs) {
        ofBase = new int[ours.newIndexes().size()];
        ofOurs = new int[ours.size()];
        ofTheirs = new int[theirs.size()];
        int slot = 0;
        int nextOurs = 0;
        int nextTheirs = 0;
        for (int old = 0; old <= ofBase.length; old++) {
            int mine = old < ofBase.length ? ours.newIndexes().get(old) : ofOurs.length;
            int other = old < ofBase.length ? theirs.newIndexes().get(old) : ofTheirs.length;
            for (; nextOurs < mine || nextTheirs < other; slot++) {
                nextOurs += give(ofOurs, nextOurs, nextOurs < mine, slot);
                nextTheirs += give(ofTheirs, nextTheirs, nextTheirs < other, slot);
            }
            if (old < ofBase.length) {
                nextOurs += give(ofOurs, nextOurs, mine != LineMap.DELETED, slot);
                nextTheirs += give(ofTheirs, nextTheirs, other != LineMap.DELETED, slot);
                deleted.set(slot, mine == LineMap.DELETED || other == LineMap.DELETED);
                ofBase[old] = slot++;
            }
        }
        indexes = new int[slot + 1];
        for (int each = 0; each < slot; each++) {
            indexes[each + 1] = indexes[each] + (deleted.get(each) ? 0 : 1);
        }
    }

    int size() {
        return Math.max(1, indexes[slots()]);
    }

    /** Takes no side for the base. What is off the grid keeps its distance. */
    int slot(@Nullable Side side, int line) {
        int[] own = side == null ? ofBase : side == Side.OURS ? ofOurs : ofTheirs;
        return line < 0 ? line : line < own.length ? own[line] : line - own.length + slots();
    }

    boolean isDeleted(int slot) {
        return slot >= 0 && deleted.get(slot);
    }

    /** Returns a slot's line in the merged level, or for a deleted one the nearest. */
    int line(int slot) {
        return slot < 0 ? slot : slot < slots() ? Math.min(indexes[slot], size() - 1) : slot - slots() + size();
    }

    private int slots() {
        return indexes.length - 1;
    }

    private static int give(int[] slots, int line, boolean due, int slot) {
        if (due) {
            slots[line] = slot;
        }
        return due ? 1 : 0;
    }
}
