package dev.miau.editor.ui.panels.findings;

import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Styles;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/** A column that shows its first items, and more of them on request. */
final class GrowingList<T> extends VBox {
    private static final int STEP = 50;

    private final List<T> items;
    private final Function<T, Node> view;
    private final Button more = Styles.styled(Buttons.button("", () -> grow(STEP)), "fix", "more");
    private int shown;

    GrowingList(List<T> items, int first, Function<T, Node> view) {
        this.items = items;
        this.view = view;
        setSpacing(4);
        grow(first);
    }

    private void grow(int count) {
        getChildren().remove(more);
        items.stream().skip(shown).limit(count).map(view).forEach(getChildren()::add);
        shown = getChildren().size();
        if (shown < items.size()) {
            more.setText("Show " + Math.min(STEP, items.size() - shown) + " more");
            getChildren().add(more);
        }
    }
}
