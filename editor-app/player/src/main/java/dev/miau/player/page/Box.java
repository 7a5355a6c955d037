package dev.miau.player.page;

/** A rectangle on the canvas, in its pixels. */
record Box(double x, double y, double width, double height) {
    /** Returns a part of this box, given in shares of it. */
    Box part(double left, double top, double across, double down) {
        return new Box(x + left * width, y + top * height, across * width, down * height);
    }

    Box inset(double share) {
        return part(share, share, 1 - 2 * share, 1 - 2 * share);
    }
}
