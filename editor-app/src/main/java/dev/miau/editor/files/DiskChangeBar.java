package dev.miau.editor.files;

import dev.miau.editor.storage.FileKeeper;
import dev.miau.editor.ui.Act;
import dev.miau.editor.ui.Context;
import dev.miau.editor.ui.Ui;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** Says that another program changed the file under unsaved work. It comes while the author types, so it never takes the keyboard. */
public final class DiskChangeBar extends HBox {
    public DiskChangeBar(Context context, FileKeeper keeper) {
        Ui.named(Ui.styled(this, "row", "disk-change"), "disk-change", "The file was changed by another program");
        Label text = Ui.label("⚠ The file changed on disk", "strong");
        Ui.tip(
                text,
                () -> keeper.origin().name() + " changed on disk, and you have unsaved changes too."
                        + " Reload puts the file's contents in their place, and Undo can bring yours back.");
        Button keep = Ui.named(Ui.button("Keep mine", keeper::keepMine), "keep-mine", "Keep my changes");
        keep.setFocusTraversable(false);
        Ui.tip(keep, () -> "Go on working. The next save asks before it overwrites the file");
        getChildren()
                .addAll(
                        text,
                        context.actions().button(Act.RELOAD, "Reload"),
                        context.actions().button(Act.SAVE_AS, "Save as…"),
                        keep);
        keeper.changed().follow(() -> Ui.show(this, keeper.isClashing()));
    }
}
