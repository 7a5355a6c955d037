package dev.miau.editor.ui.panels.overview;

import dev.miau.editor.model.overview.LevelColumn;
import dev.miau.editor.model.overview.Overview;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.StatusLabels;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.ObservableList;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;

/** The overview as a table. A click on a heading asks the {@link Overview} to sort. */
final class LevelTable implements LevelsView {
    private static final int ROW_HEIGHT = 28;

    private final Workspace work;
    private final Overview overview;
    private final TableView<Integer> table = Styles.named(new TableView<>(), "overview-table", "Levels");
    private final Map<LevelColumn, TableColumn<Integer, Integer>> columns = new EnumMap<>(LevelColumn.class);
    private final Set<Row> rows = Collections.newSetFromMap(new WeakHashMap<>());
    private final Set<FactCell> cells = Collections.newSetFromMap(new WeakHashMap<>());
    private boolean updating = true;

    LevelTable(Workspace work, Overview overview) {
        this.work = work;
        this.overview = overview;
        for (LevelColumn fact : LevelColumn.values()) {
            TableColumn<Integer, Integer> column = new TableColumn<>(fact.label());
            column.setId("column-" + fact.name().toLowerCase(Locale.ROOT).replace('_', '-'));
            column.setUserData(fact);
            column.setMinWidth(leastWidth(fact));
            column.setPrefWidth(leastWidth(fact));
            column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
            column.setCellFactory(any -> new FactCell(fact));
            columns.put(fact, column);
        }
        table.getColumns().setAll(columns.values());
        table.setFixedCellSize(ROW_HEIGHT);
        table.setRowFactory(any -> new Row());
        table.setPlaceholder(new Label());
        table.setSortPolicy(any -> {
            askForSort();
            return true;
        });
        table.widthProperty().addListener((property, old, width) -> shareWidth(width.doubleValue()));
        updating = false;
    }

    @Override
    public Control control() {
        return table;
    }

    @Override
    public ObservableList<Integer> items() {
        return table.getItems();
    }

    @Override
    public int columns() {
        return 1;
    }

    @Override
    public void redraw() {
        TableColumn<Integer, Integer> sorted = Objects.requireNonNull(columns.get(overview.column()));
        updating = true;
        sorted.setSortType(overview.isDescending() ? TableColumn.SortType.DESCENDING : TableColumn.SortType.ASCENDING);
        if (!table.getSortOrder().equals(List.of(sorted))) {
            table.getSortOrder().setAll(List.of(sorted));
        }
        updating = false;
        List.copyOf(rows).forEach(Row::show);
        List.copyOf(cells).forEach(FactCell::show);
    }

    private void askForSort() {
        if (!updating) {
            List<TableColumn<Integer, ?>> order = table.getSortOrder();
            TableColumn<Integer, ?> last = order.isEmpty() ? null : order.get(order.size() - 1);
            overview.sortBy(
                    last == null ? LevelColumn.PLACE : (LevelColumn) last.getUserData(),
                    last != null && last.getSortType() == TableColumn.SortType.DESCENDING);
        }
    }

    /** Room to spare goes to the columns of text. */
    private void shareWidth(double width) {
        List<LevelColumn> texts = List.of(LevelColumn.ID, LevelColumn.TITLE, LevelColumn.STATE, LevelColumn.DEPENDS);
        double spare = width
                - 16
                - Stream.of(LevelColumn.values())
                        .mapToInt(LevelTable::leastWidth)
                        .sum();
        texts.forEach(fact -> Objects.requireNonNull(columns.get(fact))
                .setPrefWidth(leastWidth(fact) + Math.floor(Math.max(0, spare) / texts.size())));
    }

    private static int leastWidth(LevelColumn fact) {
        return switch (fact) {
            case PLACE, SIZE, ROUTE -> 68;
            case ID -> 90;
            case TITLE, DEPENDS -> 120;
            case STATE -> 140;
            case SHORTEST_WIN, RULE_CHANGES, CLAIMS -> 112;
            case MECHANICS -> 98;
        };
    }

    private final class Row extends TableRow<Integer> {
        Row() {
            rows.add(this);
            Tooltips.tip(
                    this,
                    () -> Optional.ofNullable(getItem())
                            .flatMap(overview::row)
                            .map(LevelFacts::details)
                            .orElse(""));
        }

        @Override
        protected void updateItem(@Nullable Integer key, boolean empty) {
            super.updateItem(key, empty);
            show();
        }

        void show() {
            LevelCells.mark(this, work, overview);
        }
    }

    private final class FactCell extends TableCell<Integer, Integer> {
        private final LevelColumn fact;
        private final Label edited = Labels.label("", "edited");

        FactCell(LevelColumn fact) {
            this.fact = fact;
            cells.add(this);

            if (EnumSet.of(LevelColumn.PLACE, LevelColumn.ROUTE, LevelColumn.SHORTEST_WIN, LevelColumn.RULE_CHANGES)
                    .contains(fact)) {
                getStyleClass().add("number");
            }
            if (fact != LevelColumn.ID && fact != LevelColumn.TITLE) {
                getStyleClass().add("state");
            }
        }

        @Override
        protected void updateItem(@Nullable Integer key, boolean empty) {
            super.updateItem(key, empty);
            show();
        }

        void show() {
            Optional.ofNullable(getItem())
                    .flatMap(overview::row)
                    .ifPresentOrElse(row -> LevelFacts.show(this, fact, row), () -> setText(""));
            if (fact == LevelColumn.ID) {
                StatusLabels.showEdited(edited, Optional.ofNullable(getItem()).flatMap(work.comparison()::mark));
                setGraphic(edited.isVisible() ? edited : null);
            }
        }
    }
}
