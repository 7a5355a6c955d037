package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import java.util.Arrays;

/**
 * Where words can ever go. A cell is open if its contents may change in some game, and each cell has the box that
 * holds every place to which a word there could be pushed. Both err on the side of too much.
 */
final class WordReach {
    final boolean[] open;
    final int openCells;
    final int stride;
    final int[] x;
    final int[] y;
    /** By cell, as a {@link Box}: the cell itself, and where a word in it could go. */
    final long[] place;

    final long[] room;

    /** By cell, the moves by which a word there could be pushed, as bits. */
    final byte[] pushes;

    WordReach(boolean[] open, int stride) {
        this.open = open;
        this.stride = stride;
        int count = 0;
        for (boolean isOpen : open) {
            count += isOpen ? 1 : 0;
        }
        openCells = count;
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
        int[] left = furthest(x, byColumn, false);
        int[] right = furthest(x, byColumn, true);
        int[] top = furthest(y, byRow, false);
        int[] bottom = furthest(y, byRow, true);
        place = new long[open.length];
        room = new long[open.length];
        pushes = new byte[open.length];
        for (int cell = 0; cell < open.length; cell++) {
            place[cell] = Box.of(x[cell], y[cell], x[cell], y[cell]);
            room[cell] = Box.of(left[cell], top[cell], right[cell], bottom[cell]);
            // Whatever pushes needs room behind the word.
            if (open[cell]) {
                pushes[cell] = (byte) ((open[cell - stride] && open[cell + stride] ? 0b11 : 0)
                        | (open[cell - 1] && open[cell + 1] ? 0b1100 : 0));
            }
        }
    }

    /** Returns the cell so far from another, or {@link Board#NONE}. */
    int shifted(int cell, int dx, int dy) {
        int to = cell + dy * stride + dx;
        return to >= 0 && to < open.length && x[to] == x[cell] + dx ? to : Board.NONE;
    }

    /** Takes the cells from the furthest on, and hands each one's place to all that can be pushed to it. */
    private int[] furthest(int[] along, int[] order, boolean backward) {
        int[] steps = {1, -1, stride, -stride};
        int[] furthest = new int[open.length];
        int[] pending = new int[open.length];
        Arrays.fill(furthest, -1);
        for (int i = 0; i < order.length; i++) {
            int end = order[backward ? order.length - 1 - i : i];
            if (furthest[end] >= 0) {
                continue;
            }
            furthest[end] = along[end];
            pending[0] = end;
            for (int size = open[end] ? 1 : 0; size > 0; ) {
                int to = pending[--size];
                for (int step : steps) {
                    int from = to - step;
                    // Whatever pushes needs room behind the word.
                    if (furthest[from] < 0 && open[from] && open[from - step]) {
                        furthest[from] = along[end];
                        pending[size++] = from;
                    }
                }
            }
        }
        return furthest;
    }
}
