package dev.miau.editor.ui;

import java.util.List;
import javafx.scene.input.KeyCombination;

/** Keys as they are written for people. JavaFX gives a comma as one speck, and Enter as an arrow. */
public final class KeyNames {
    private KeyNames() {}

    /** Returns the action's keys. Two that look the same, as on a number pad, count as one. */
    public static List<String> of(Act act) {
        return act.keys().stream().map(KeyNames::of).distinct().toList();
    }

    /** Returns the action's first key, or nothing. */
    public static String first(Act act) {
        return of(act).stream().findFirst().orElse("");
    }

    private static String of(KeyCombination key) {
        return key.getDisplayText()
                .replace(",", "Comma")
                .replace(".", "Period")
                .replace("↵", "Enter")
                .replace("Back Space", "Backspace")
                .replace("Escape", "Esc");
    }
}
