package dev.miau.editor.model.edits;

import dev.miau.editor.model.position.Area;
import dev.miau.engine.level.Cell;

/** A flip or a quarter turn. */
public enum Reorientation {
    FLIP_ACROSS,
    FLIP_DOWN,
    CLOCKWISE,
    ANTICLOCKWISE;

    /** Returns whether rows become columns. */
    boolean turns() {
        return this == CLOCKWISE || this == ANTICLOCKWISE;
    }

    /** Returns where a cell of an area lands, counted from the corner of the result. */
    Cell apply(Cell cell, Area area) {
        int x = cell.x() - area.left();
        int y = cell.y() - area.top();
        return switch (this) {
            case FLIP_ACROSS -> new Cell(area.width() - 1 - x, y);
            case FLIP_DOWN -> new Cell(x, area.height() - 1 - y);
            case CLOCKWISE -> new Cell(area.height() - 1 - y, x);
            case ANTICLOCKWISE -> new Cell(y, area.width() - 1 - x);
        };
    }

    /** Returns a route's letters as they are afterwards. Any other letter stays. */
    String apply(String route) {
        String after = switch (this) {
            case FLIP_ACROSS -> "UDRL";
            case FLIP_DOWN -> "DULR";
            case CLOCKWISE -> "RLUD";
            case ANTICLOCKWISE -> "LRDU";
        };
        StringBuilder letters = new StringBuilder();
        route.codePoints()
                .map(letter -> "UDLR".indexOf(letter) < 0 ? letter : after.charAt("UDLR".indexOf(letter)))
                .forEach(letters::appendCodePoint);
        return letters.toString();
    }
}
