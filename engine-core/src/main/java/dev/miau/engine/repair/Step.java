package dev.miau.engine.repair;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One small change to a level. Its cells are those of the level before any row or column is trimmed. */
sealed interface Step {
    /** Returns the things that it removes or moves, as they stand now. */
    default List<Thing> taken() {
        return List.of();
    }

    /** Returns the things that it adds or moves, as they will stand. */
    default List<Thing> placed() {
        return List.of();
    }

    /** Returns it in an author's words. */
    String text();

    /** The thing has no id yet. */
    record Add(Thing thing) implements Step {
        Add(Thing.Kind kind, String name, Cell cell) {
            this(new Thing("", kind, name, cell));
        }

        @Override
        public List<Thing> placed() {
            return List.of(thing);
        }

        @Override
        public String text() {
            return "add " + name(thing) + " at " + thing.cell();
        }
    }

    record Remove(Thing thing) implements Step {
        @Override
        public List<Thing> taken() {
            return List.of(thing);
        }

        @Override
        public String text() {
            return "remove " + name(thing) + " at " + thing.cell();
        }
    }

    /**
     * Moves a thing, a stack or a sentence.
     *
     * @param taken its things, those of its first cell first
     * @param sentence its text, if it is one
     */
    record Shift(List<Thing> taken, @Nullable String sentence, int dx, int dy) implements Step {
        @Override
        public List<Thing> placed() {
            List<Thing> placed = new ArrayList<>(taken.size());
            for (Thing thing : taken) {
                placed.add(thing.withCell(thing.cell().plus(dx, dy)));
            }
            return placed;
        }

        @Override
        public String text() {
            Cell from = taken.get(0).cell();
            String stack = taken.size() == 1
                    ? name(taken.get(0))
                    : taken.stream()
                            .map(Thing::name)
                            .sorted(Words.ORDER)
                            .collect(Collectors.joining("+", "the stack ", ""));
            return "move " + (sentence != null ? sentence : stack + " from " + from) + " to " + from.plus(dx, dy);
        }
    }

    /** Takes out a row or a column, with the things in it. */
    record Trim(boolean isRow, int index) implements Step {
        boolean covers(Cell cell) {
            return (isRow ? cell.y() : cell.x()) == index;
        }

        @Override
        public String text() {
            return "trim " + (isRow ? "row " : "column ") + index;
        }
    }

    private static String name(Thing thing) {
        return (thing.isWord() ? "the word " : "") + thing.name();
    }
}
