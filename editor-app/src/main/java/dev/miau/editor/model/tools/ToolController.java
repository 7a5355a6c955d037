package dev.miau.editor.model.tools;

import dev.miau.editor.model.document.Selection;
import dev.miau.editor.model.document.Signal;
import dev.miau.editor.model.edits.Stamp;
import dev.miau.editor.model.edits.ThingEdits;
import dev.miau.editor.model.position.Area;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.render.art.AppearanceResolver;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Thing;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes the pointer and the keyboard on the board, in cells, and passes them to the chosen tool. */
public final class ToolController {
    private final Workspace work;
    private final ToolSettings toolSettings;
    private final SelectTool select;
    private final EraseTool erase;
    private final Map<ToolKind, BoardTool> tools = new EnumMap<>(ToolKind.class);
    private final Signal changed = new Signal();
    private final Signal typingWanted = new Signal();

    private @Nullable Stroke stroke;
    private @Nullable Cell pointer;
    private boolean shift;

    private @Nullable Preview preview;
    private int key;

    public ToolController(Workspace work, ToolSettings toolSettings) {
        this.work = work;
        this.toolSettings = toolSettings;
        select = new SelectTool(work.document(), work.shown(), toolSettings);
        erase = new EraseTool(work.document(), work.shown(), toolSettings);
        for (ToolKind tool : ToolKind.values()) {
            tools.put(tool, create(tool));
        }
        toolSettings.changed().listen(this::drop);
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
                    : pointer().map(cell -> tool().previewAt(cell, shift)).orElse(Preview.NONE);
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
        select.reset();
        if (isPlaying()) {
            if (onGrid) {
                work.document().look(now -> now.withSelection(Selection.at(cell)));
            }
        } else if (onGrid || tool().startsOffGrid()) {
            stroke = tool().press(cell, shiftDown);
            drag(cell);
        }
    }

    /** The other button goes down, which erases the thing on top. */
    public void pressToErase(Cell cell) {
        release();
        if (!isPlaying()) {
            stroke = erase.eraseTop(cell);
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
            tool().released(cursor());
            refresh();
        }
    }

    /** Takes up the thing on top of a cell. Picking again goes down the stack. */
    public void pick(Cell cell) {
        List<Stamp> stack = AppearanceResolver.topDown(cell, work.shown().position()).stream()
                .map(Stamp::of)
                .distinct()
                .toList();
        if (!stack.isEmpty()) {
            toolSettings.pick(stack.get((stack.indexOf(toolSettings.stamp()) + 1) % stack.size()));
        }
    }

    /** An arrow key: it moves the selection if there is one, and else the cursor. With Shift it draws a box. */
    public void arrow(Move move, boolean shiftDown) {
        pointer = null;
        Cell next = Area.of(work.now().level()).clamp(cursor().plus(move.dx(), move.dy()));
        if (stroke != null) {
            stroke.reach(next);
            work.document().look(now -> now.withCursor(next));
        } else {
            select.arrow(move, next, shiftDown);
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
        if (!tool().needsTwoCorners()) {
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
        select.selectAll();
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
                                                && toolSettings.filter().has(thing)
                                        : selected::contains));
    }

    /** Returns whether a drag from this cell would move the selection. */
    public boolean isSelected(Cell cell) {
        return select.isSelected(cell);
    }

    private BoardTool create(ToolKind tool) {
        StampPlacer placer = new StampPlacer(work.document(), toolSettings);
        return switch (tool) {
            case SELECT -> select;
            case BRUSH -> new BrushTool(placer);
            case TYPE -> new TypeTool(work.document(), typingWanted);
            case RECTANGLE -> new RectangleTool(placer);
            case FILL -> new FillTool(placer, work.shown());
            case ERASE -> erase;
        };
    }

    private BoardTool tool() {
        return Objects.requireNonNull(tools.get(toolSettings.tool()));
    }

    private void drop() {
        stroke = null;
        tools.values().forEach(BoardTool::reset);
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
