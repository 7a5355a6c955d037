package dev.miau.engine.internal.search;

/**
 * Words that are to stand at fixed offsets from one spot. For each word there is one spot that needs no move of it.
 * A move shifts some of the words by one cell, all the same way, so the spread of those spots shrinks by one at most.
 */
final class WordAlignment {
    private final WordReach reach;

    // The box around those spots.
    private int minX;
    private int maxX;
    private int minY;
    private int maxY;

    // The box of the spots to which every word can be pushed.
    private int left;
    private int right;
    private int top;
    private int bottom;

    WordAlignment(WordReach reach) {
        this.reach = reach;
    }

    /** Becomes the word in this cell, at the spot itself. */
    void start(int cell) {
        minX = reach.x[cell];
        maxX = minX;
        minY = reach.y[cell];
        maxY = minY;
        left = reach.left[cell];
        right = reach.right[cell];
        top = reach.top[cell];
        bottom = reach.bottom[cell];
    }

    /** Becomes {@code base} and one more word. Returns false, and is useless, if they can never stand so. */
    boolean extend(WordAlignment base, int cell, int dx, int dy) {
        left = Math.max(base.left, reach.left[cell] - dx);
        right = Math.min(base.right, reach.right[cell] - dx);
        top = Math.max(base.top, reach.top[cell] - dy);
        bottom = Math.min(base.bottom, reach.bottom[cell] - dy);
        if (left > right || top > bottom) {
            return false;
        }
        minX = Math.min(base.minX, reach.x[cell] - dx);
        maxX = Math.max(base.maxX, reach.x[cell] - dx);
        minY = Math.min(base.minY, reach.y[cell] - dy);
        maxY = Math.max(base.maxY, reach.y[cell] - dy);
        return hasRoomFor(cell, dx, dy);
    }

    /** Returns false if only one spot is left, and it needs the word in a cell that nothing can enter. */
    boolean hasRoomFor(int cell, int dx, int dy) {
        if (left < right || top < bottom) {
            return true;
        }
        int target = (top + dy) * reach.stride + left + dx;
        return target == cell || reach.open[target];
    }

    int movesAcross() {
        return maxX - minX;
    }

    int movesDown() {
        return maxY - minY;
    }

    int moves() {
        return movesAcross() + movesDown();
    }

    /** Returns the moves that this and another alignment about the same spot need together. */
    int movesWith(WordAlignment other) {
        return Math.max(maxX, other.maxX)
                - Math.min(minX, other.minX)
                + Math.max(maxY, other.maxY)
                - Math.min(minY, other.minY);
    }
}
