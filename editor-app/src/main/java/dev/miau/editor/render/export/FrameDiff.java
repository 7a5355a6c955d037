package dev.miau.editor.render.export;

import java.awt.Rectangle;
import java.util.Arrays;

/** The pixels in which a frame differs from the one before. */
final class FrameDiff {
    /** Hears of one changed pixel. */
    interface Visitor {
        void visit(int x, int y, int color);
    }

    private final int[] before;
    private final int[] after;
    private final int width;

    FrameDiff(int[] before, int[] after, int width) {
        this.before = before;
        this.after = after;
        this.width = width;
    }

    void forEach(Visitor visitor) {
        int end = after.length;
        int place = 0;
        // Nearly all of a frame is as it was, and mismatch passes over that many pixels at a time.
        for (int same; (same = Arrays.mismatch(before, place, end, after, place, end)) >= 0; ) {
            for (place += same; place < end && before[place] != after[place]; place++) {
                visitor.visit(place % width, place / width, after[place]);
            }
        }
    }

    /** Returns the box around the changed pixels, or a single pixel if there are none. */
    Rectangle bounds() {
        Rectangle box = new Rectangle(-1, -1);
        forEach((x, y, color) -> box.add(x, y));
        return box.width < 0 ? new Rectangle(1, 1) : new Rectangle(box.x, box.y, box.width + 1, box.height + 1);
    }
}
