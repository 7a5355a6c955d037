package dev.miau.editor.tools;

/** What a click on the board does. */
public enum Tool {
    SELECT,
    BRUSH,
    TYPE,
    RECTANGLE,
    FILL,
    ERASE;

    /** Returns whether the tool places what is chosen in the palette. */
    public boolean paints() {
        return this == BRUSH || this == RECTANGLE || this == FILL;
    }
}
