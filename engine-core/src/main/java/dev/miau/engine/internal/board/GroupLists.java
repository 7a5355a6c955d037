package dev.miau.engine.internal.board;

import java.util.Arrays;

/** Things sorted into groups, as linked lists in arrays: joining and leaving a group take constant time. */
final class GroupLists {
    private final int things;

    /** By thing, and then by group: a group stands before its first thing, so that no end of a list needs a test. */
    private final int[] next;

    /** By thing plus one, which leaves a place for {@link Board#NONE}. */
    private final int[] previous;

    GroupLists(int groups, int things) {
        this.things = things;
        next = new int[things + groups];
        previous = new int[things + 1];
        Arrays.fill(next, Board.NONE);
    }

    int first(int group) {
        return next[things + group];
    }

    int next(int thing) {
        return next[thing];
    }

    void join(int group, int thing) {
        int head = next[things + group];
        next[thing] = head;
        previous[thing + 1] = things + group;
        previous[head + 1] = thing;
        next[things + group] = thing;
    }

    void leave(int thing) {
        int before = previous[thing + 1];
        int after = next[thing];
        next[before] = after;
        previous[after + 1] = before;
    }
}
