package dev.miau.editor.ui.panels.ledger;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;

/**
 * The lines of the ledger that are in sight. A line keeps its cell while others come and go above it. A ListView would
 * fill, style and measure every cell again, which was a third of an edit's time.
 */
final class LedgerViewport extends Region {
    private final Supplier<LedgerCell> newCell;
    private final Runnable onPlaced;
    private final Rectangle clip = new Rectangle();
    private final Map<Object, LedgerCell> byIdentity = new HashMap<>();
    private final Deque<LedgerCell> spare = new ArrayDeque<>();
    private final List<LedgerCell> inSight = new ArrayList<>();
    private List<LedgerRow> rows = List.of();
    private int top;
    /** How much of the top line is above the edge, in points. */
    private double hidden;

    private double linesInSight;

    LedgerViewport(Supplier<LedgerCell> newCell, Runnable onPlaced) {
        this.newCell = newCell;
        this.onPlaced = onPlaced;
        // What changes in here then needs no layout of the panels around it.
        setManaged(false);
        setClip(clip);
    }

    List<LedgerCell> cells() {
        return Collections.unmodifiableList(inSight);
    }

    /** Returns how many lines are scrolled away, with the fraction of one. */
    double position() {
        return inSight.isEmpty() ? 0 : top + hidden / inSight.get(0).getHeight();
    }

    /** Returns how many lines show, with the fractions of those at the edges. */
    double linesInSight() {
        return linesInSight;
    }

    void show(List<LedgerRow> lines) {
        rows = lines;
        top = Math.max(0, Math.min(top, rows.size() - 1));
        place();
    }

    void scrollBy(double points) {
        // Every line passed is measured, so a wild wheel goes no further than a page.
        hidden += Math.max(-getHeight(), Math.min(getHeight(), points));
        place();
    }

    void scrollTo(double position) {
        top = Math.max(0, Math.min((int) position, rows.size() - 1));
        hidden = rows.isEmpty() ? 0 : Math.min(1, position - top) * heightOf(top);
        place();
    }

    /** Scrolls only as far as it takes to show a line. */
    void reveal(int index) {
        if (index <= top) {
            scrollTo(index);
        } else if (index + 1 > position() + linesInSight) {
            top = index;
            hidden = Math.min(0, heightOf(index) - getHeight());
            place();
        }
    }

    @Override
    protected void layoutChildren() {
        clip.setWidth(getWidth());
        clip.setHeight(getHeight());
        place();
    }

    private void place() {
        inSight.clear();
        linesInSight = 0;
        if (!rows.isEmpty() && getWidth() > 0 && getHeight() > 0) {
            double gap = fill();
            if (gap > 0 && (top > 0 || hidden > 0)) {
                hidden -= gap;
                fill();
            }
        }
        byIdentity.values().removeIf(cell -> !inSight.contains(cell) && putAway(cell));
        onPlaced.run();
    }

    /** Returns the room left under the last line. */
    private double fill() {
        while (hidden < 0 && top > 0) {
            hidden += heightOf(--top);
        }
        while (top < rows.size() - 1 && hidden >= heightOf(top)) {
            hidden -= heightOf(top++);
        }
        hidden = Math.max(0, hidden);
        inSight.clear();
        linesInSight = 0;
        double y = -hidden;
        for (int index = top; index < rows.size() && y < getHeight(); index++) {
            LedgerCell cell = cellOf(index);
            double height = heightOf(cell);
            cell.resizeRelocate(0, snapPositionY(y), getWidth(), height);
            inSight.add(cell);
            linesInSight += (Math.min(y + height, getHeight()) - Math.max(y, 0)) / height;
            y += height;
        }
        return getHeight() - y;
    }

    private double heightOf(int index) {
        return heightOf(cellOf(index));
    }

    private double heightOf(LedgerCell cell) {
        return Math.max(1, snapSizeY(cell.prefHeight(getWidth())));
    }

    private LedgerCell cellOf(int index) {
        LedgerRow row = rows.get(index);
        LedgerCell cell = byIdentity.computeIfAbsent(row.identity(), identity -> takeSpare());
        cell.show(row, index);
        return cell;
    }

    private LedgerCell takeSpare() {
        if (!spare.isEmpty()) {
            return spare.pop();
        }
        LedgerCell cell = newCell.get();
        getChildren().add(cell);
        return cell;
    }

    private boolean putAway(LedgerCell cell) {
        cell.clear();
        return spare.add(cell);
    }
}
