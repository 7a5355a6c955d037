package dev.miau.editor.ui.input;

import dev.miau.editor.persistence.OperatingSystem;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;

/**
 * A key with the modifiers held for it.
 *
 * @param code the key
 * @param shortcut Ctrl, or Cmd on macOS
 * @param other the one that is not the shortcut key: Ctrl on macOS, and elsewhere the system's own
 * @param alt Alt, or Option
 * @param shift Shift
 */
public record KeyChord(KeyCode code, boolean shortcut, boolean other, boolean alt, boolean shift) {
    private static final List<String> STORED_MODIFIERS = List.of("Shortcut", "Other", "Alt", "Shift");

    /** Reads what {@link #toString} wrote, such as {@code Shortcut+Shift+Z}. */
    public static Optional<KeyChord> parse(String text) {
        List<String> parts = List.of(text.split("\\+", -1));
        List<String> held = parts.subList(0, parts.size() - 1);
        return Optional.ofNullable(KeyCode.getKeyCode(parts.get(held.size())))
                .filter(code ->
                        code != KeyCode.UNDEFINED && !code.isModifierKey() && STORED_MODIFIERS.containsAll(held))
                .map(code -> new KeyChord(
                        code,
                        held.contains("Shortcut"),
                        held.contains("Other"),
                        held.contains("Alt"),
                        held.contains("Shift")));
    }

    public KeyChord withKey(KeyCode key, boolean withShift) {
        return new KeyChord(key, shortcut, other, alt, withShift);
    }

    /** Returns whether the chord types nothing and edits no text. AltGr arrives as Ctrl and Alt on Windows. */
    public boolean isFreeInFields() {
        return code.isFunctionKey() || (shortcut && !alt);
    }

    /** Returns the chord as this system's users write it. */
    public String text(OperatingSystem system) {
        if (system != OperatingSystem.MAC) {
            return join(List.of("Ctrl", "Meta", "Alt", "Shift"), code.getName());
        }
        String key = code == KeyCode.BACK_SPACE ? "Delete" : code == KeyCode.DELETE ? "Fn+Delete" : code.getName();
        return join(List.of("Cmd", "Ctrl", "Option", "Shift"), key);
    }

    /** Returns the chord for a menu to show. */
    public KeyCombination forMenu(OperatingSystem system) {
        boolean mac = system == OperatingSystem.MAC;
        return new KeyCodeCombination(
                code, held(shift), held(mac ? other : shortcut), held(alt), held(mac ? shortcut : other), held(false));
    }

    @Override
    public String toString() {
        return join(STORED_MODIFIERS, code.getName());
    }

    private String join(List<String> names, String key) {
        List<Boolean> held = List.of(shortcut, other, alt, shift);
        return IntStream.range(0, names.size())
                        .filter(held::get)
                        .mapToObj(place -> names.get(place) + "+")
                        .collect(Collectors.joining())
                + key;
    }

    private static KeyCombination.ModifierValue held(boolean down) {
        return down ? KeyCombination.ModifierValue.DOWN : KeyCombination.ModifierValue.UP;
    }
}
