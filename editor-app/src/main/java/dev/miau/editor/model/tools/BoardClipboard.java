package dev.miau.editor.model.tools;

import dev.miau.editor.model.edits.ThingEdits;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.file.TextBoard;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import org.jspecify.annotations.Nullable;

/** Cut, copy and paste, through the text notation of boards. */
public final class BoardClipboard {
    private final Workspace work;
    private final ToolSettings toolSettings;
    private String copiedText = "";

    /** Text cannot carry a thing's unknown fields, so the things last copied are kept too. */
    private @Nullable Level copied;

    public BoardClipboard(Workspace work, ToolSettings toolSettings) {
        this.work = work;
        this.toolSettings = toolSettings;
    }

    /** Returns the selection as text: the whole board if nothing is selected, or while playing. */
    public String copy() {
        Level part = work.playtest().isPlaying() ? null : ThingEdits.cutOut(work.now());
        Level whole = work.shown().position().level();
        Level board = part != null
                ? part
                : whole.withThings(whole.things().stream()
                        .filter(thing -> whole.contains(thing.cell()))
                        .toList());
        copied = board;
        copiedText = TextBoard.format(board);
        work.notices()
                .tell("Copied "
                        + (part == null
                                ? "the whole board"
                                : Phrases.count(board.things().size(), "thing")) + " as text");
        return copiedText;
    }

    public void paste(String text, Cell near) {
        Level board;
        try {
            board = copied != null && text.equals(copiedText) ? copied : TextBoard.parse(text, "The clipboard");
        } catch (UnreadableException refusal) {
            work.notices().warn(String.valueOf(refusal.getMessage()));
            return;
        }
        Level before = work.now().level();
        if (!work.document().edit("Paste", now -> ThingEdits.paste(now, board, near, toolSettings.isReplacing()))) {
            return;
        }
        Level after = work.now().level();
        if (after.equals(before)) {
            work.notices().tell("All of that is there already. Point at another cell, and paste again");
            return;
        }
        toolSettings.use(ToolKind.SELECT);
        if (after.width() != before.width() || after.height() != before.height()) {
            work.notices()
                    .tell("The level grew to " + after.width() + " × " + after.height() + " to hold what you pasted");
        }
    }
}
