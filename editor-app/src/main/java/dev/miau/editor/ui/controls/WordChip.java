package dev.miau.editor.ui.controls;

import dev.miau.engine.level.Words;
import javafx.scene.control.Label;

/** A word as a small tile. As on the board, the three kinds differ in shape as well as colour. */
public final class WordChip extends Label {
    public WordChip(String word) {
        getStyleClass().add("chip");
        setMinWidth(26);
        show(word);
    }

    public void show(String word) {
        setText(word);
        Styles.state(this, "operator", Words.isOperator(word));
        Styles.state(this, "property", Words.isProperty(word));
        setMinWidth(word.length() <= 6 ? USE_PREF_SIZE : 44);
    }
}
