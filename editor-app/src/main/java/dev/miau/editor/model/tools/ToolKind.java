package dev.miau.editor.model.tools;

/** The tools that the author can choose. */
public enum ToolKind {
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

    /** Returns whether the tool can be limited to words, or to objects. */
    public boolean isFiltered() {
        return this == SELECT || this == ERASE;
    }
}
