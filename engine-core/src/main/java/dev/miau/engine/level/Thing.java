package dev.miau.engine.level;

/**
 * An object or a word, in a cell.
 *
 * @param id names the thing in events and observations; it never affects an outcome
 * @param kind whether this is an object or a word
 * @param name an object's noun or a word's text, in capitals: see {@link Words#tidy}
 * @param cell where it stands, which in a level with errors may be off the grid
 * @param extras what else its file said
 */
public record Thing(String id, Kind kind, String name, Cell cell, Extras extras) {
    /** The two kinds of thing. */
    public enum Kind {
        OBJECT,
        WORD
    }

    /** Makes a thing with no extras. */
    public Thing(String id, Kind kind, String name, Cell cell) {
        this(id, kind, name, cell, Extras.NONE);
    }

    /** Returns whether this is a word. */
    public boolean isWord() {
        return kind == Kind.WORD;
    }

    /** Returns this thing under another id. */
    public Thing withId(String newId) {
        return new Thing(newId, kind, name, cell, extras);
    }

    /** Returns this thing with another noun or text. */
    public Thing withName(String newName) {
        return new Thing(id, kind, newName, cell, extras);
    }

    /** Returns this thing in another cell. */
    public Thing withCell(Cell newCell) {
        return new Thing(id, kind, name, newCell, extras);
    }
}
