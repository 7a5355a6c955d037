package dev.miau.editor.ui.input;

import dev.miau.editor.persistence.OperatingSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Works out which key was meant on a keyboard that is not American. JavaFX never says where a key is, and for many it
 * gives no code either, only the character.
 */
public final class KeyboardLayouts {
    private static final String LATIN = "qwertyuiopasdfghjklzxcvbnm,.";

    /** What the keys of {@link #LATIN} type in Russian, Ukrainian, Greek and Hebrew, with a space where it is no letter. */
    private static final List<String> SCRIPTS = List.of(
            "йцукенгшщзфывапролдячсмитьбю",
            "           і",
            " ςερτυθιοπασδφγηξκλζχψωβνμ",
            "  \u05e7\u05e8\u05d0\u05d8\u05d5\u05df\u05dd\u05e4\u05e9\u05d3\u05d2\u05db\u05e2\u05d9\u05d7\u05dc\u05da\u05d6\u05e1\u05d1\u05d4\u05e0\u05de\u05e6\u05ea\u05e5");

    /** What the digit keys type without Shift on French and Belgian keyboards, from 0 to 9. */
    private static final List<String> AZERTY_DIGITS = List.of("à&é\"'(-è_ç", "à&é\"'(§è!ç");

    private static final Map<Character, KeyCode> SIGNS =
            Map.of(',', KeyCode.COMMA, '.', KeyCode.PERIOD, '+', KeyCode.PLUS, '-', KeyCode.MINUS, '=', KeyCode.EQUALS);

    private KeyboardLayouts() {}

    /** Returns the chords that a key press may stand for, the likeliest first. */
    public static List<KeyChord> chords(KeyEvent event, OperatingSystem system) {
        boolean mac = system == OperatingSystem.MAC;
        KeyChord pressed = new KeyChord(
                event.getCode(),
                mac ? event.isMetaDown() : event.isControlDown(),
                mac ? event.isControlDown() : event.isMetaDown(),
                event.isAltDown(),
                event.isShiftDown());
        char typed = typed(event);
        List<KeyChord> chords = new ArrayList<>();
        if (event.getCode() != KeyCode.UNDEFINED && !event.getCode().isModifierKey()) {
            chords.add(pressed);
        }
        latin(typed).ifPresent(code -> chords.add(pressed.withKey(code, pressed.shift())));
        // Digits and signs need Shift on some keyboards and not on others, so with them it does not count.
        key(typed).filter(code -> !code.isLetterKey()).ifPresent(code -> chords.add(pressed.withKey(code, false)));
        if (pressed.code().isDigitKey() || SIGNS.containsValue(pressed.code())) {
            chords.add(pressed.withKey(pressed.code(), false));
        }
        if (!pressed.shift()) {
            AZERTY_DIGITS.stream()
                    .map(row -> row.indexOf(typed))
                    .filter(digit -> digit >= 0)
                    .forEach(digit ->
                            key((char) ('0' + digit)).ifPresent(code -> chords.add(pressed.withKey(code, false))));
        }
        return chords.stream().distinct().toList();
    }

    /** Lets the fields of a window copy, paste and undo with a layout that has no Latin letters. */
    public static void translateForFields(Scene scene) {
        scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.UNDEFINED
                    && event.isShortcutDown()
                    && !event.isAltDown()
                    && scene.getFocusOwner() instanceof TextInputControl field) {
                latin(typed(event))
                        .ifPresent(code -> field.fireEvent(new KeyEvent(
                                KeyEvent.KEY_PRESSED,
                                "",
                                "",
                                code,
                                event.isShiftDown(),
                                event.isControlDown(),
                                false,
                                event.isMetaDown())));
            }
        });
    }

    private static char typed(KeyEvent event) {
        return event.getText().length() == 1
                ? Character.toLowerCase(event.getText().charAt(0))
                : ' ';
    }

    private static Optional<KeyCode> latin(char letter) {
        return SCRIPTS.stream()
                .map(script -> script.indexOf(letter))
                .filter(place -> letter != ' ' && place >= 0)
                .findFirst()
                .flatMap(place -> key(LATIN.charAt(place)));
    }

    private static Optional<KeyCode> key(char sign) {
        return Optional.ofNullable(
                SIGNS.containsKey(sign)
                        ? SIGNS.get(sign)
                        : KeyCode.getKeyCode(String.valueOf(Character.toUpperCase(sign))));
    }
}
