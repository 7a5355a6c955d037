package dev.miau.editor.compare;

import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Which of a level's columns, or rows, became which. A file does not say, so it is worked out from the things: the lines that leave
 * most of them unmoved.
 *
 * @param newIndexes for each old line its new index, or {@link #DELETED}
 * @param size the number of lines now
 */
public record LineMap(List<Integer> newIndexes, int size) {
    static final int DELETED = -1;

    /** A thing that stays in its line outweighs any number of hints. */
    private static final long THING = 1_000;

    private static final int MOST_HINTS = 3;

    /** Where empty lines leave a choice. */
    enum Guess {
        LAST,
        FIRST
    }

    static LineMap of(Level before, Level after, boolean rows, Guess guess) {
        ToIntFunction<Thing> line =
                thing -> rows ? thing.cell().y() : thing.cell().x();
        int oldSize = rows ? before.height() : before.width();
        int size = rows ? after.height() : after.width();
        Map<Keyed.Key, Thing> old = Keyed.by(before.things(), Thing::id);
        Map<Integer, Integer> votes = new HashMap<>();
        int[] gained = new int[size];
        int[] lost = new int[oldSize];
        Keyed.by(after.things(), Thing::id).forEach((key, thing) -> {
            Thing was = old.remove(key);
            if (after.contains(thing.cell()) && was == null) {
                gained[line.applyAsInt(thing)]++;
            } else if (after.contains(thing.cell()) && was != null && before.contains(was.cell())) {
                votes.merge(line.applyAsInt(was) * size + line.applyAsInt(thing), 1, Integer::sum);
            }
        });
        if (oldSize == size && votes.keySet().stream().allMatch(pair -> pair / size == pair % size)) {
            return new LineMap(IntStream.range(0, size).boxed().toList(), size);
        }
        old.values().stream()
                .filter(thing -> before.contains(thing.cell()))
                .forEach(thing -> lost[line.applyAsInt(thing)]++);
        // To insert one line and delete another looks like moving what is between them. It takes more than a line of
        // things to tell.
        int kept = votes.values().stream().mapToInt(Integer::intValue).sum();
        double pair = Math.max(4.5, Math.min((rows ? after.width() : after.height()) + 0.5, 0.6 * kept));
        return align(votes, gained, lost, Math.round(THING * pair / 2), guess);
    }

    /** Returns the new indexes of the lines that are new. */
    public List<Integer> inserted() {
        Set<Integer> old = new HashSet<>(newIndexes);
        return IntStream.range(0, size)
                .filter(line -> !old.contains(line))
                .boxed()
                .toList();
    }

    /** Returns the old indexes of the lines that are gone. */
    public List<Integer> deleted() {
        return IntStream.range(0, newIndexes.size())
                .filter(this::isDeleted)
                .boxed()
                .toList();
    }

    boolean isDeleted(int old) {
        return old >= 0 && old < newIndexes.size() && newIndexes.get(old) == DELETED;
    }

    /** Returns where an old line is now, or for one that is gone, where it would go back in. What is off the grid keeps its distance. */
    public int place(int old) {
        if (old < 0 || old >= newIndexes.size()) {
            return old < 0 ? old : old - newIndexes.size() + size;
        }
        int kept = old;
        while (kept >= 0 && isDeleted(kept)) {
            kept--;
        }
        return kept == old ? newIndexes.get(old) : kept < 0 ? 0 : newIndexes.get(kept) + 1;
    }

    /** The usual alignment of two sequences. A line whose things all came or went is a hint that it did so itself. */
    private static LineMap align(Map<Integer, Integer> votes, int[] gained, int[] lost, long cost, Guess guess) {
        int size = gained.length;
        long[][] best = new long[lost.length + 1][size + 1];
        byte[][] last = new byte[lost.length + 1][size + 1];
        for (int i = 0; i <= lost.length; i++) {
            for (int j = i == 0 ? 1 : 0; j <= size; j++) {
                long keep = i == 0 || j == 0
                        ? Long.MIN_VALUE
                        : best[i - 1][j - 1] + THING * votes.getOrDefault((i - 1) * size + j - 1, 0);
                long insert = j == 0 ? Long.MIN_VALUE : best[i][j - 1] - cost + Math.min(MOST_HINTS, gained[j - 1]);
                long delete = i == 0 ? Long.MIN_VALUE : best[i - 1][j] - cost + Math.min(MOST_HINTS, lost[i - 1]);
                long change = Math.max(insert, delete);
                best[i][j] = Math.max(keep, change);
                last[i][j] = (byte)
                        (keep > change || (keep == change && guess == Guess.FIRST) ? 0 : insert >= delete ? 1 : -1);
            }
        }
        List<Integer> newIndexes = new ArrayList<>(Collections.nCopies(lost.length, DELETED));
        for (int i = lost.length, j = size; i > 0 && j > 0; ) {
            int step = last[i][j];
            if (step == 0) {
                newIndexes.set(i - 1, j - 1);
            }
            i -= step <= 0 ? 1 : 0;
            j -= step >= 0 ? 1 : 0;
        }
        return new LineMap(newIndexes, size);
    }
}
