package dev.miau.editor.ui.controls;

import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Makes rows and columns, and says how a node takes its room. */
public final class Layouts {
    private Layouts() {}

    public static HBox row(Node... children) {
        return Styles.styled(new HBox(children), "row");
    }

    public static VBox column(Node... children) {
        return Styles.styled(new VBox(children), "column");
    }

    public static Region spacer() {
        return grow(new Region());
    }

    /** Lets a node take the spare room of its row or column, and give room up. */
    public static <T extends Region> T grow(T node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        node.setMinWidth(0);
        node.setMaxWidth(Double.MAX_VALUE);
        return node;
    }

    /** Keeps a node from being squeezed. */
    public static <T extends Region> T rigid(T node) {
        node.setMinWidth(Region.USE_PREF_SIZE);
        return node;
    }

    /** Shows a node, or takes it out of the layout. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }
}
