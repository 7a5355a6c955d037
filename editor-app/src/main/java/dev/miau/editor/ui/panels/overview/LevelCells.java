package dev.miau.editor.ui.panels.overview;

import dev.miau.editor.model.overview.Overview;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.controls.Styles;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.IndexedCell;
import org.jspecify.annotations.Nullable;

/** What the table's rows and the tiles have in common. */
final class LevelCells {
    private static final String STYLE = "level-cell";

    private LevelCells() {}

    /** Shows whether the cell's level is selected, and whether it is the one that the board would show. */
    static void mark(IndexedCell<Integer> cell, Workspace work, Overview overview) {
        if (!cell.getStyleClass().contains(STYLE)) {
            cell.getStyleClass().add(STYLE);
        }
        Integer key = cell.isEmpty() ? null : cell.getItem();
        Styles.state(cell, "picked", key != null && overview.isSelected(key));
        Styles.state(cell, "current", key != null && key == work.now().key());
        cell.setAccessibleText(Optional.ofNullable(key)
                .flatMap(overview::row)
                .map(row -> LevelFacts.line(row.fixture().id()))
                .orElse(null));
    }

    /** Returns the row or tile that a node is part of, if it shows a level. */
    static Optional<IndexedCell<?>> around(@Nullable Object target) {
        for (Node node = target instanceof Node first ? first : null; node != null; node = node.getParent()) {
            if (node instanceof IndexedCell<?> cell && cell.getStyleClass().contains(STYLE)) {
                return cell.isEmpty() || cell.getItem() == null ? Optional.empty() : Optional.of(cell);
            }
        }
        return Optional.empty();
    }
}
