package dev.miau.engine.internal.board;

import java.util.Arrays;

/** Things sorted into groups, as linked lists in arrays: joining and leaving a group take constant time. */
final class Chains {
    private final int[] first;
    private final int[] next;
    private final int[] previous;

    Chains(int groups, int things) {
        first = new int[groups];
        next = new int[things];
        previous = new int[things];
        Arrays.fill(first, Board.NONE);
    }

    int first(int group) {
        return first[group];
    }

    int next(int thing) {
        return next[thing];
    }

    void join(int group, int thing) {
        int head = first[group];
        next[thing] = head;
        previous[thing] = Board.NONE;
        if (head != Board.NONE) {
            previous[head] = thing;
        }
        first[group] = thing;
    }

    void leave(int group, int thing) {
        int before = previous[thing];
        int after = next[thing];
        if (before == Board.NONE) {
            first[group] = after;
        } else {
            next[before] = after;
        }
        if (after != Board.NONE) {
            previous[after] = before;
        }
    }
}
