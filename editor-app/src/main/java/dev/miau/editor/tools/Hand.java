package dev.miau.editor.tools;

import dev.miau.editor.art.Looks;
import dev.miau.editor.document.Document;
import dev.miau.editor.document.Selection;
import dev.miau.editor.document.Signal;
import dev.miau.editor.document.Workspace;
import dev.miau.editor.edits.Stamp;
import dev.miau.editor.edits.ThingEdits;
import dev.miau.editor.position.Area;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Thing;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The author's hand on the board: it takes the pointer and the keyboard in cells, and works the tool. */
public final class Hand {
    private final Workspace work;
    private final Toolbox toolbox;
    private final Strokes strokes;
    private final Signal changed = new Signal();
    private final Signal typingWanted = new Signal();

    private @Nullable Stroke stroke;
    private @Nullable Cell pointer;
    private boolean shift;
    private @Nullable Cell lastPainted;
    private @Nullable Cell boxCorner;
    private Document.@Nullable Gesture nudging;
    private @Nullable Cell nudgedTo;
    private Cell nudge = new Cell(0, 0);
    private @Nullable Preview preview;
    private int key;

    public Hand(Workspace work, Toolbox toolbox) {
        this.work = work;
        this.toolbox = toolbox;
        strokes = new Strokes(work, toolbox);
        toolbox.changed().listen(this::drop);
        work.playtest().changed().listen(() -> {
            if (isPlaying() && stroke != null) {
                drop();
            }
        });
        work.shown().changed().listen(this::refresh);
        work.document().changed().listen(() -> {
            if (key != work.now().key()) {
                key = work.now().key();
                drop();
            }
        });
        key = work.now().key();
    }

    /** Fires when the pointer's cell or the preview changes. */
    public Signal changed() {
        return changed;
    }

    /** Fires when the author starts typing at the cursor. */
    public Signal typingWanted() {
        return typingWanted;
    }

    /** Returns the cell under the pointer, unless the keyboard was used since it moved. */
    public Optional<Cell> pointer() {
        return Optional.ofNullable(pointer).filter(work.now().level()::contains);
    }

    /** Returns where to paste or pick: under the pointer, or else at the cursor. */
    public Cell aim() {
        return pointer().orElse(cursor());
    }

    public Preview preview() {
        if (preview == null) {
            preview = stroke != null
                    ? stroke.preview()
                    : pointer().map(this::previewAt).orElse(Preview.NONE);
        }
        return isPlaying() ? Preview.NONE : preview;
    }

    public void hover(@Nullable Cell cell, boolean shiftDown) {
        if (!Objects.equals(cell, pointer) || shift != shiftDown) {
            pointer = cell;
            shift = shiftDown;
            refresh();
        }
    }

    public void setShift(boolean shiftDown) {
        hover(pointer, shiftDown);
    }

    /** The main button goes down. */
    public void press(Cell cell, boolean shiftDown) {
        release();
        boolean onGrid = work.now().level().contains(cell);
        boxCorner = null;
        nudging = null;
        if (isPlaying() || toolbox.tool() == Tool.TYPE || toolbox.tool() == Tool.FILL) {
            if (onGrid) {
                click(cell);
            }
        } else if (onGrid || toolbox.tool() == Tool.SELECT) {
            stroke = begin(cell, shiftDown);
            drag(cell);
        }
    }

    /** The other button goes down, which erases the thing on top. */
    public void pressToErase(Cell cell) {
        release();
        if (!isPlaying()) {
            stroke = strokes.eraseTop(cell);
            drag(cell);
        }
    }

    public void drag(Cell cell) {
        pointer = cell;
        if (stroke != null) {
            stroke.reach(cell);
        }
        refresh();
    }

    public void release() {
        Stroke done = stroke;
        stroke = null;
        if (done != null) {
            done.finish();
            lastPainted = toolbox.tool() == Tool.BRUSH ? cursor() : null;
            refresh();
        }
    }

    /** Takes up the thing on top of a cell. Picking again goes down the stack. */
    public void pick(Cell cell) {
        List<Stamp> stack = Looks.topDown(cell, work.shown().position()).stream()
                .map(Stamp::of)
                .distinct()
                .toList();
        if (!stack.isEmpty()) {
            toolbox.pick(stack.get((stack.indexOf(toolbox.stamp()) + 1) % stack.size()));
        }
    }

    /** An arrow key: it moves the selection if there is one, and else the cursor. With Shift it draws a box. */
    public void arrow(Move move, boolean shiftDown) {
        pointer = null;
        Cell next = Area.of(work.now().level()).clamp(cursor().plus(move.dx(), move.dy()));
        if (stroke != null) {
            stroke.reach(next);
            work.document().look(now -> now.withCursor(next));
        } else if (shiftDown) {
            boxCorner = Objects.requireNonNullElse(boxCorner, cursor());
            nudging = null;
            strokes.select(Area.between(boxCorner, next), Selection.NONE, next);
        } else {
            boxCorner = null;
            if (work.now().selection().things().isEmpty()) {
                work.document().look(now -> now.withCursor(next));
            } else {
                nudge(move);
            }
        }
        refresh();
    }

    /** The Enter key: a click at the cursor. A rectangle, or with Shift a line, takes one at each end. */
    public void enter(boolean shiftDown) {
        if (stroke != null) {
            release();
            return;
        }
        press(cursor(), shiftDown);
        pointer = null;
        if (toolbox.tool() != Tool.RECTANGLE) {
            release();
        }
    }

    /** Gives up a drag, and what is selected. */
    public void cancel() {
        if (stroke != null) {
            stroke.cancel();
        }
        drop();
        work.document().look(now -> now.withSelection(Selection.at(cursor())));
    }

    public void selectAll() {
        strokes.select(Area.of(work.now().level()), Selection.NONE, cursor());
    }

    /** Deletes the selection, or else what is at the cursor. */
    public void delete() {
        Set<Thing> selected = work.now().selection().things();
        Cell cursor = cursor();
        work.document()
                .edit(
                        "Delete",
                        now -> ThingEdits.erase(
                                now.withSelection(Selection.at(cursor)),
                                selected.isEmpty()
                                        ? thing -> thing.cell().equals(cursor)
                                                && toolbox.layer().has(thing)
                                        : selected::contains));
    }

    private Stroke begin(Cell cell, boolean shiftDown) {
        return switch (toolbox.tool()) {
            case BRUSH ->
                shiftDown ? strokes.line(cell, Objects.requireNonNullElse(lastPainted, cell)) : strokes.brush(cell);
            case RECTANGLE -> strokes.rectangle(cell);
            case ERASE -> strokes.erase(cell);
            default ->
                !shiftDown && isSelected(cell)
                        ? strokes.move(cell)
                        : strokes.box(Area.of(work.now().level()).clamp(cell), shiftDown);
        };
    }

    private void click(Cell cell) {
        if (!isPlaying() && toolbox.tool() == Tool.FILL) {
            strokes.fill(cell);
            return;
        }
        work.document().look(now -> now.withSelection(Selection.at(cell)));
        if (!isPlaying()) {
            typingWanted.fire();
        }
    }

    /** A run of arrow keys is one move, as a drag is. */
    private void nudge(Move move) {
        if (nudging == null || !nudging.isLive() || !cursor().equals(nudgedTo)) {
            nudging = work.document().begin("Move");
            nudge = new Cell(0, 0);
        }
        Area bounds = Area.around(work.now().selection().things()).orElseThrow().plus(move.dx(), move.dy());
        Area grid = Area.of(work.now().level());
        if (grid.union(bounds).equals(grid)) {
            Cell total = nudge.plus(move.dx(), move.dy());
            if (nudging.update(base -> ThingEdits.moveSelection(base, total.x(), total.y()))) {
                nudge = total;
            }
        }
        nudgedTo = cursor();
    }

    private Preview previewAt(Cell cell) {
        return switch (toolbox.tool()) {
            case BRUSH -> strokes.ghost(CellShapes.line(shift && lastPainted != null ? lastPainted : cell, cell));
            case RECTANGLE -> strokes.ghost(List.of(cell));
            case FILL -> strokes.ghost(CellShapes.region(cell, work.shown().position()));
            case ERASE -> new Preview(List.of(cell), null, null);
            case SELECT, TYPE -> Preview.NONE;
        };
    }

    /** Returns whether a drag from this cell would move the selection. */
    public boolean isSelected(Cell cell) {
        Selection selection = work.now().selection();
        return work.shown().position().cells().at(cell).stream().anyMatch(selection.things()::contains);
    }

    private void drop() {
        stroke = null;
        lastPainted = null;
        boxCorner = null;
        nudging = null;
        refresh();
    }

    private void refresh() {
        preview = null;
        changed.fire();
    }

    private Cell cursor() {
        return work.now().selection().cursor();
    }

    private boolean isPlaying() {
        return work.playtest().isPlaying();
    }
}
