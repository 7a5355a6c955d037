package dev.miau.editor.compare;

import dev.miau.engine.level.Thing;
import java.util.List;

/** One change to a level, which can be taken back by itself. */
public sealed interface Change {
    /** Returns it in an author's words. */
    String text();

    /** A row or a column that is new, by its index now. */
    record Inserted(boolean isRow, int index) implements Change {
        @Override
        public String text() {
            return (isRow ? "row" : "column") + " inserted at " + index;
        }
    }

    /** A row or a column that is gone, by the index that it had, and the things that went with it. */
    record Deleted(boolean isRow, int index, List<Thing> things) implements Change {
        @Override
        public String text() {
            return (isRow ? "row " : "column ") + index + " deleted"
                    + (things.isEmpty() ? "" : ", with " + ChangeText.tally(things));
        }
    }

    /** Things that were added, removed, moved or altered together, as they were and as they are. One that stays is in both lists, at one place. */
    record Things(String text, List<Thing> before, List<Thing> after) implements Change {}

    /** Fields of the fixture, each by the keys that lead to it. */
    record Fields(String text, List<List<String>> paths) implements Change {}
}
