package dev.miau.editor.ui.actions;

import dev.miau.editor.model.document.Signal;
import dev.miau.editor.persistence.OperatingSystem;
import dev.miau.editor.ui.input.KeyChord;
import dev.miau.editor.ui.input.KeyboardLayouts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The keys of each action: those that {@link ActionId} declares, unless the author chose others. */
public final class Keymap {
    private final OperatingSystem system;
    private final Map<ActionId, List<KeyChord>> usual = new EnumMap<>(ActionId.class);
    private final Map<ActionId, List<KeyChord>> chosen = new EnumMap<>(ActionId.class);
    private final Signal changed = new Signal();

    public Keymap(OperatingSystem system) {
        this.system = system;
    }

    public OperatingSystem system() {
        return system;
    }

    public Signal changed() {
        return changed;
    }

    public List<KeyChord> keys(ActionId act) {
        return chosen.getOrDefault(act, usual(act));
    }

    public boolean isChosen(ActionId act) {
        return chosen.containsKey(act);
    }

    public void set(ActionId act, List<KeyChord> keys) {
        chosen.put(act, keys.stream().distinct().toList());
        chosen.remove(act, usual(act));
        changed.fire();
    }

    public void reset(ActionId act) {
        set(act, usual(act));
    }

    public void resetAll() {
        chosen.clear();
        changed.fire();
    }

    /** Puts the moves where W, A, S and D are on other keyboards. Step back takes the place that Z has there. */
    public void useAzerty() {
        set(ActionId.MOVE_UP, parse("Up, Z"));
        set(ActionId.MOVE_LEFT, parse("Left, Q"));
        set(ActionId.STEP_BACK, parse("W"));
    }

    /** Returns the action of a key press. Where two have the key, one that the author gave it comes first. */
    public Optional<ActionId> find(KeyEvent event, boolean playing, boolean typing) {
        return KeyboardLayouts.chords(event, system).stream()
                .filter(chord -> !typing || chord.isFreeInFields())
                .flatMap(chord -> actionsOf(chord).filter(act -> act.when().allows(playing, typing)))
                .findFirst();
    }

    /** Returns what else a key of this action does at the same time. */
    public List<String> clashes(ActionId act, KeyChord chord) {
        List<String> others = new ArrayList<>();
        actionsOf(chord)
                .filter(other -> other != act && other.when().overlaps(act.when()))
                .forEach(other -> others.add(other.label()));
        boolean plain = !chord.shortcut() && !chord.other() && !chord.alt();
        boolean editing = act.when().overlaps(ActionId.When.EDITING);
        if (plain && chord.code() == KeyCode.SPACE) {
            others.add("Pan");
        } else if (plain && editing && chord.code() == KeyCode.ENTER) {
            others.add("Use the tool at the cursor");
        } else if (plain && chord.code().isArrowKey() && (editing || chord.shift())) {
            others.add("Move the cursor");
        }
        return others;
    }

    /** Returns the action's first key, or nothing. */
    public String text(ActionId act) {
        return keys(act).stream().findFirst().map(chord -> chord.text(system)).orElse("");
    }

    /** Returns how a sentence can tell the author to run the action: by its key, or else by its menu. */
    public String mention(ActionId act) {
        return keys(act).isEmpty() ? act.group().label() + " > " + act.label() : text(act);
    }

    /** Returns a text for a tooltip, with the action's key after it. */
    public String withKey(String text, ActionId act) {
        return keys(act).isEmpty() ? text : text + "  (" + text(act) + ")";
    }

    private Stream<ActionId> actionsOf(KeyChord chord) {
        return Stream.of(ActionId.values())
                .filter(act -> keys(act).contains(chord))
                .sorted(Comparator.comparing(act -> usual(act).contains(chord)));
    }

    /** The key that a Mac labels delete is Backspace. */
    private List<KeyChord> usual(ActionId act) {
        return usual.computeIfAbsent(
                act,
                it -> parse(it.usualKeys()).stream()
                        .flatMap(chord -> system == OperatingSystem.MAC && chord.code() == KeyCode.DELETE
                                ? Stream.of(chord.withKey(KeyCode.BACK_SPACE, chord.shift()), chord)
                                : Stream.of(chord))
                        .distinct()
                        .toList());
    }

    private static List<KeyChord> parse(String chords) {
        return Stream.of(chords.split(", ", -1))
                .filter(text -> !text.isEmpty())
                .map(text -> KeyChord.parse(text).orElseThrow())
                .toList();
    }
}
