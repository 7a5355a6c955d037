package dev.miau.engine.internal.search;

import java.util.Arrays;

/**
 * Where words can ever go. A cell is open if its contents may change in some game, and each cell has the box that
 * holds every place to which a word there could be pushed. Both err on the side of too much.
 */
final class WordReach {
    final boolean[] open;
    final int stride;
    final int[] x;
    final int[] y;
    final int[] left;
    final int[] right;
    final int[] top;
    final int[] bottom;

    WordReach(boolean[] open, int stride) {
        this.open = open;
        this.stride = stride;
        int rows = open.length / stride;
        x = new int[open.length];
        y = new int[open.length];
        int[] byRow = new int[open.length];
        int[] byColumn = new int[open.length];
        for (int cell = 0; cell < open.length; cell++) {
            x[cell] = cell % stride;
            y[cell] = cell / stride;
            byRow[cell] = cell;
            byColumn[x[cell] * rows + y[cell]] = cell;
        }
        left = furthest(x, byColumn, false);
        right = furthest(x, byColumn, true);
        top = furthest(y, byRow, false);
        bottom = furthest(y, byRow, true);
    }

    /** Takes the cells from the furthest on, and hands each one's place to all that can be pushed to it. */
    private int[] furthest(int[] place, int[] order, boolean backward) {
        int[] steps = {1, -1, stride, -stride};
        int[] furthest = new int[open.length];
        int[] pending = new int[open.length];
        Arrays.fill(furthest, -1);
        for (int i = 0; i < order.length; i++) {
            int end = order[backward ? order.length - 1 - i : i];
            if (furthest[end] >= 0) {
                continue;
            }
            furthest[end] = place[end];
            pending[0] = end;
            for (int size = open[end] ? 1 : 0; size > 0; ) {
                int to = pending[--size];
                for (int step : steps) {
                    int from = to - step;
                    // Whatever pushes needs room behind the word.
                    if (furthest[from] < 0 && open[from] && open[from - step]) {
                        furthest[from] = place[end];
                        pending[size++] = from;
                    }
                }
            }
        }
        return furthest;
    }
}
