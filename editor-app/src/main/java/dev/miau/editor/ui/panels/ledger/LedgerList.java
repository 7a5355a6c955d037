package dev.miau.editor.ui.panels.ledger;

import java.util.List;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.geometry.HPos;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The ledger's lines as a list, to scroll and to choose from with the pointer or the keys. */
final class LedgerList extends Region {
    private static final int NONE = -1;
    private static final double ROUNDING = 1e-6;

    private final LedgerViewport sheet;
    private final ScrollBar bar = new ScrollBar();
    private final Node placeholder;
    private final Runnable onChoose;
    private List<LedgerRow> rows = List.of();
    private int selected = NONE;
    private boolean settingBar;

    /** {@code onChoose} runs when the author changes the selection. */
    LedgerList(Supplier<LedgerCell> newCell, Node placeholder, Runnable onChoose) {
        this.placeholder = placeholder;
        this.onChoose = onChoose;
        sheet = new LedgerViewport(() -> wire(newCell.get()), this::followSheet);
        setAccessibleRole(AccessibleRole.LIST_VIEW);
        setFocusTraversable(true);
        bar.setOrientation(Orientation.VERTICAL);
        bar.setManaged(false);
        bar.setUnitIncrement(1);
        bar.valueProperty().addListener((property, old, value) -> dragBar(value.doubleValue()));
        getChildren().addAll(sheet, bar, placeholder);
        setOnScroll(event -> sheet.scrollBy(-event.getDeltaY()));
        setOnKeyPressed(this::press);
    }

    List<LedgerRow> rows() {
        return rows;
    }

    List<LedgerCell> cells() {
        return sheet.cells();
    }

    @Nullable
    LedgerRow selected() {
        return selected == NONE ? null : rows.get(selected);
    }

    /** Shows these lines, with the one at an index selected, or with -1 none. */
    void show(List<LedgerRow> lines, int selectedIndex) {
        rows = lines;
        selected = selectedIndex;
        placeholder.setVisible(lines.isEmpty());
        sheet.show(lines);
    }

    /** Scrolls only as far as it takes to show a line, if there is one. */
    void reveal(int index) {
        if (index >= 0 && index < rows.size()) {
            sheet.reveal(index);
        }
    }

    @Override
    protected void layoutChildren() {
        double left = snappedLeftInset();
        double top = snappedTopInset();
        double width = getWidth() - left - snappedRightInset();
        double height = getHeight() - top - snappedBottomInset();
        double barWidth = snapSizeX(bar.prefWidth(-1));
        sheet.resizeRelocate(left, top, width - barWidth, height);
        bar.resizeRelocate(left + width - barWidth, top, barWidth, height);
        layoutInArea(placeholder, left, top, width, height, 0, HPos.CENTER, VPos.CENTER);
    }

    @Override
    public @Nullable Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return switch (attribute) {
            case ITEM_COUNT -> rows.size();
            case ITEM_AT_INDEX -> cellAt((Integer) parameters[0]);
            case FOCUS_ITEM -> cellAt(selected);
            case SELECTED_ITEMS ->
                FXCollections.observableList(
                        cells().stream().filter(LedgerCell::isSelected).toList());
            case MULTIPLE_SELECTION -> false;
            case VERTICAL_SCROLLBAR -> bar;
            default -> super.queryAccessibleAttribute(attribute, parameters);
        };
    }

    private @Nullable LedgerCell cellAt(int index) {
        return cells().stream()
                .filter(cell -> cell.index() == index)
                .findFirst()
                .orElse(null);
    }

    private LedgerCell wire(LedgerCell cell) {
        cell.setOnMousePressed(event -> {
            requestFocus();
            choose(event.isShortcutDown() && cell.isSelected() ? NONE : cell.index());
        });
        return cell;
    }

    private void press(KeyEvent event) {
        int page = Math.max(1, (int) sheet.linesInSight() - 1);
        Integer wanted = switch (event.getCode()) {
            case UP, KP_UP -> selected - 1;
            case DOWN, KP_DOWN -> selected + 1;
            case PAGE_UP -> selected - page;
            case PAGE_DOWN -> selected + page;
            case HOME -> 0;
            case END -> rows.size() - 1;
            default -> null;
        };
        if (wanted != null && !rows.isEmpty()) {
            event.consume();
            choose(Math.max(0, Math.min(rows.size() - 1, wanted)));
        }
    }

    private void choose(int index) {
        if (index != selected) {
            selected = index;
            reveal(index);
            followSheet();
            onChoose.run();
            notifyAccessibleAttributeChanged(AccessibleAttribute.FOCUS_ITEM);
        }
    }

    private void dragBar(double value) {
        if (!settingBar) {
            sheet.scrollTo(value >= bar.getMax() ? rows.size() : value);
        }
    }

    /** Lines differ in height, so the bar counts lines and not points. */
    private void followSheet() {
        cells().forEach(cell -> cell.setSelected(cell.index() == selected));
        double beyond = rows.size() - sheet.linesInSight();
        bar.setVisible(beyond > ROUNDING);
        if (bar.isVisible()) {
            settingBar = true;
            bar.setMax(beyond);
            bar.setVisibleAmount(beyond * sheet.linesInSight() / rows.size());
            bar.setBlockIncrement(Math.max(1, sheet.linesInSight() - 1));
            bar.setValue(sheet.position());
            settingBar = false;
        }
    }
}
