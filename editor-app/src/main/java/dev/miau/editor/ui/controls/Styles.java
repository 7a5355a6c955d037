package dev.miau.editor.ui.controls;

import javafx.css.PseudoClass;
import javafx.scene.Node;

/** Gives nodes what style sheets and screen readers know them by. */
public final class Styles {
    private Styles() {}

    /** Gives a node its id, and the name that a screen reader says. */
    public static <T extends Node> T named(T node, String id, String name) {
        node.setId(id);
        node.setAccessibleText(name);
        return node;
    }

    public static <T extends Node> T styled(T node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    public static void state(Node node, String pseudoClass, boolean active) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), active);
    }
}
