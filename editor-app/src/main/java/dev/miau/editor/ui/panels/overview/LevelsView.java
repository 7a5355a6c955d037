package dev.miau.editor.ui.panels.overview;

import java.util.Optional;
import javafx.collections.ObservableList;
import javafx.scene.control.Control;
import javafx.scene.control.skin.VirtualFlow;

/** One way to show the overview's levels. Its items are their keys. */
interface LevelsView {
    Control control();

    ObservableList<Integer> items();

    /** Returns how many levels stand side by side. */
    int columns();

    /** Brings the cells in sight up to date. */
    void redraw();

    /** Returns the flow of rows, once the control has been laid out. */
    default Optional<VirtualFlow<?>> flow() {
        return control().lookup(".virtual-flow") instanceof VirtualFlow<?> flow && flow.getFirstVisibleCell() != null
                ? Optional.of(flow)
                : Optional.empty();
    }
}
