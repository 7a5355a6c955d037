package dev.miau.editor.text;

import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import dev.miau.engine.repair.Edit;
import dev.miau.engine.repair.Effect;
import dev.miau.engine.repair.Role;
import dev.miau.engine.repair.Simplification;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Puts into words what a thing is for, and what an edit would do. */
public final class TrialText {
    private TrialText() {}

    public static String name(Role.Kind kind) {
        return switch (kind) {
            case NEEDED -> "needed";
            case GUARD -> "guard";
            case IDLE -> "idle";
            case UNKNOWN -> "not known";
        };
    }

    /** Returns what stands for it on the board. */
    public static String sign(Role.Kind kind) {
        return switch (kind) {
            case NEEDED -> "N";
            case GUARD -> "G";
            case IDLE -> "–";
            case UNKNOWN -> "?";
        };
    }

    /** Returns a phrase such as "12 × WALL" or "The word IS at 2,5, of the stack FLAG+IS". */
    public static String things(List<Thing> things, List<Thing> inCell) {
        Thing first = things.get(0);
        List<String> stack =
                inCell.stream().filter(Thing::isWord).map(Thing::name).toList();
        if (things.size() > 1) {
            return Phrases.number(things.size()) + " × " + first.name();
        }
        return (first.isWord() ? "The word " : "") + first.name() + " at " + first.cell()
                + (first.isWord() && stack.size() > 1
                        ? ", of the stack " + WordText.quote(String.join("+", stack), 40)
                        : "");
    }

    public static String why(Role role, int things) {
        String without = things > 1 ? "Without any one of them " : "Without it ";
        return switch (role.kind()) {
            case NEEDED -> without + role.reason();
            case GUARD -> without + "there is " + RepairText.shortcut(Objects.requireNonNull(role.shortcut()));
            case IDLE ->
                (role.decoration() ? "Decoration. " : "")
                        + without
                        + (role.besideShortcut()
                                ? "the route holds, and no shortcut is worse than the one that the level has. Fix that first"
                                : "the route holds, and it is proven that no shortcut opens");
            case UNKNOWN -> without + "the route holds, and no shortcut has been found";
        };
    }

    /** Returns a sentence such as "Removes 3 WALL and the word PUSH. Trims 2 rows, to 9 × 5." */
    public static String simplification(Simplification found, Level after) {
        Edit edit = found.edit();
        Map<String, Long> counts = edit.taken().stream()
                .collect(Collectors.groupingBy(
                        thing -> (thing.isWord() ? "the word " : "") + thing.name(),
                        TreeMap::new,
                        Collectors.counting()));
        List<String> removed = counts.entrySet().stream()
                .map(it -> (it.getValue() > 1 ? Phrases.number(it.getValue()) + " × " : "") + it.getKey())
                .toList();
        List<String> lines = new ArrayList<>();
        if (!edit.rows().isEmpty()) {
            lines.add(Phrases.count(edit.rows().size(), "row"));
        }
        if (!edit.columns().isEmpty()) {
            lines.add(Phrases.count(edit.columns().size(), "column"));
        }
        return (edit.isEmpty() ? "Nothing is proven to be spare." : "")
                + (removed.isEmpty() ? "" : "Removes " + String.join(", ", removed) + ". ")
                + (lines.isEmpty()
                        ? ""
                        : "Trims " + Phrases.list(lines) + ", to " + after.width() + " × " + after.height() + ". ")
                + (edit.isEmpty() ? "" : "Proven as a whole: the route holds, and no shortcut opens.")
                + (found.complete() ? "" : " Some things stay because a search did not end.")
                + (found.besideShortcut()
                        ? " The level has a shortcut, so only what no game can touch may go. Fix that first."
                        : "");
    }

    /** Returns what stands for it on the board. */
    public static String sign(Effect effect) {
        return switch (effect.kind()) {
                    case SAME -> "=";
                    case LONGER -> "+" + effect.moves();
                    case SHORTER -> "−" + effect.moves();
                    case NO_WIN -> "×";
                    case NEW_WIN -> String.valueOf(effect.moves());
                    case BREAKS_CLAIM -> "!";
                    case NOT_ALLOWED -> "–";
                    case UNKNOWN -> "";
                }
                + (effect.proven() ? "" : "?");
    }

    public static String of(Effect effect) {
        String win = effect.proven() ? "the shortest win" : "the shortest win found";
        String moves = Phrases.count(effect.moves(), "move");
        return switch (effect.kind()) {
                    case SAME -> "no change to " + win;
                    case LONGER -> win + " is " + moves + " longer";
                    case SHORTER -> win + " is " + moves + " shorter";
                    case NO_WIN -> "the level cannot be won";
                    case NEW_WIN -> "the level can be won, in " + moves;
                    case BREAKS_CLAIM -> "there is " + RepairText.shortcut(Objects.requireNonNull(effect.refutation()));
                    case NOT_ALLOWED -> "a SINK object would share the cell, which is an error";
                    case UNKNOWN -> "no win has been found to compare";
                }
                + (effect.breaksRoute() && effect.kind() != Effect.Kind.NO_WIN ? ". expectedRoute breaks" : "");
    }
}
