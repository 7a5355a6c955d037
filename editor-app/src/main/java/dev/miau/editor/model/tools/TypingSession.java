package dev.miau.editor.model.tools;

import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.edits.Stamp;
import dev.miau.editor.model.edits.ThingEdits;
import dev.miau.editor.model.edits.Vocabulary;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import dev.miau.engine.rules.Axis;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A line being typed onto the board. A space goes to the next cell, {@code +} stacks, and {@code @} makes an object.
 * The board follows every letter, and the whole line is one step of the history.
 */
public final class TypingSession {
    private static final int MOST_COMPLETIONS = 6;

    private final Document document;
    private final ToolSettings toolSettings;
    private final Document.Gesture gesture;
    private final Level level;
    private final Cell start;
    private final Axis firstAxis;
    private final List<String> known;

    /** The places, among the line's cells, that are reached after a turn. */
    private final SortedSet<Integer> turns = new TreeSet<>();

    private List<String> slots = List.of("");

    public TypingSession(Document document, ToolSettings toolSettings, Axis axis) {
        this.document = document;
        this.toolSettings = toolSettings;
        firstAxis = axis;
        gesture = document.begin("Type words");
        level = document.now().level();
        start = document.now().selection().cursor();
        known = Vocabulary.words(level);
    }

    public boolean isLive() {
        return gesture.isLive();
    }

    /** Returns the direction in which the next word lands. */
    public Axis axis() {
        return axisInto(Integer.MAX_VALUE);
    }

    /** Returns the cell where the line after this one would begin. */
    public Cell nextLine() {
        return firstAxis == Axis.HORIZONTAL == !turns.contains(0) ? start.plus(0, 1) : start.plus(1, 0);
    }

    /** Returns why the line cannot be this text, if it cannot. */
    public Optional<String> fault(String text) {
        List<String> typed = split(text);
        for (int place = 0; place < typed.size(); place++) {
            for (Stamp stamp : stamps(typed.get(place))) {
                if (!level.contains(cellOf(place))) {
                    return Optional.of("The grid ends there. Tab turns the direction");
                }
                Optional<String> fault = Stamp.word(stamp.name()).fault();
                if (fault.isPresent()) {
                    return fault;
                }
            }
        }
        return Optional.empty();
    }

    public void setText(String text) {
        slots = split(text);
        turns.removeIf(place -> place > slots.size());
        List<Thing> things = new ArrayList<>();
        for (int place = 0; place < slots.size(); place++) {
            Cell cell = cellOf(place);
            // @WIN is no object, but it is on the way to @WINDOW.
            stamps(slots.get(place)).stream()
                    .filter(stamp -> stamp.fault().isEmpty())
                    .forEach(stamp -> things.add(stamp.at(cell)));
        }
        gesture.update(base ->
                ThingEdits.place(base, things, toolSettings.isReplacing()).withCursor(cellOf(slots.size() - 1)));
    }

    /** Turns the direction for the words that have not begun. */
    public void turn() {
        int place = slots.get(slots.size() - 1).isEmpty() ? slots.size() - 1 : slots.size();
        if (!turns.remove(place)) {
            turns.add(place);
        }
        document.look(now -> now.withCursor(cellOf(slots.size() - 1)));
    }

    /** Returns the known words that go on from the one being typed: the rules' own, the level's, then those with art. */
    public List<String> completions() {
        String begun = Words.tidy(lastWord());

        return begun.isEmpty() || known.contains(begun)
                ? List.of()
                : known.stream()
                        .filter(word -> word.startsWith(begun))
                        .limit(MOST_COMPLETIONS)
                        .toList();
    }

    /** Returns the line with its last word completed. */
    public String completed(String word) {
        String text = String.join(" ", slots);
        return text.substring(0, text.length() - lastWord().length()) + word;
    }

    private String lastWord() {
        String slot = slots.get(slots.size() - 1);
        return slot.substring(Math.max(slot.lastIndexOf('+'), slot.lastIndexOf('@')) + 1);
    }

    private Cell cellOf(int place) {
        Cell cell = start;
        for (int step = 1; step <= place; step++) {
            cell = axisInto(step) == Axis.HORIZONTAL ? cell.plus(1, 0) : cell.plus(0, 1);
        }
        return cell;
    }

    private Axis axisInto(int place) {
        boolean turned = turns.stream().filter(turn -> turn <= place).count() % 2 == 1;
        return turned == (firstAxis == Axis.HORIZONTAL) ? Axis.VERTICAL : Axis.HORIZONTAL;
    }

    private static List<String> split(String text) {
        return List.of(text.split("[ \\u3000]", 2 * Limits.SIDE));
    }

    private static List<Stamp> stamps(String slot) {
        return Stream.of(slot.split("\\+", -1))
                .filter(token -> !token.isEmpty() && !token.equals("@") && !token.equals("."))
                .map(token -> token.startsWith("@")
                        ? Stamp.object(Words.tidy(token.substring(1)))
                        : Stamp.word(Words.tidy(token)))
                .toList();
    }
}
