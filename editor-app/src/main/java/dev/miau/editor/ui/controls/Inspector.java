package dev.miau.editor.ui.controls;

import javafx.scene.Node;

/** One tab of the inspectors. It is built when first shown, and kept up to date only while it shows. */
public interface Inspector {
    Node node();

    void update();
}
