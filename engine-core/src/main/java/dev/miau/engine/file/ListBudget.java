package dev.miau.engine.file;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Holds the lists of one kind, in one level's report, to a total. Long lists are cut to one length, so that the first
 * few cannot take it all.
 */
final class ListBudget {
    private static final int MOST_ENTRIES = 100_000;
    private static final long MOST_CHARACTERS = 10_000_000;

    /** The entries to list, and whether the total left some out that would otherwise be listed. */
    record Part<T>(List<T> entries, boolean cut) {}

    private final int usualLength;
    private final int length;
    private int entries;
    private long characters;
    private boolean cut;

    /** Takes the length at which any list ends, and how long each would be. */
    ListBudget(int usualLength, long[] lengths) {
        this.usualLength = usualLength;
        int low = 1;
        int high = usualLength;
        while (low < high) {
            int middle = (low + high + 1) / 2;
            if (Arrays.stream(lengths).map(each -> Math.min(each, middle)).sum() <= MOST_ENTRIES) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        length = low;
    }

    /** Takes from a list that is not empty. Starting one can be slow, so none is started once all is spent. */
    <T> Part<T> take(Supplier<Stream<T>> list, ToIntFunction<T> charactersOf) {
        List<T> taken = new ArrayList<>();
        boolean more = true;
        if (hasRoom()) {
            Iterator<T> rest = list.get().iterator();
            while (taken.size() < length && hasRoom() && rest.hasNext()) {
                T entry = rest.next();
                taken.add(entry);
                entries++;
                characters += charactersOf.applyAsInt(entry);
            }
            more = taken.size() < usualLength && rest.hasNext();
        }
        cut |= more;
        return new Part<>(taken, more);
    }

    boolean hasCut() {
        return cut;
    }

    private boolean hasRoom() {
        return entries < MOST_ENTRIES && characters < MOST_CHARACTERS;
    }
}
