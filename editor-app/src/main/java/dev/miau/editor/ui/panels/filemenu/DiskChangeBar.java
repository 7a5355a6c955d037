package dev.miau.editor.ui.panels.filemenu;

import dev.miau.editor.persistence.FileController;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** Says that another program changed the file under unsaved work. It comes while the author types, so it never takes the keyboard. */
public final class DiskChangeBar extends HBox {
    public DiskChangeBar(ActionRegistry actions, FileController fileController) {
        Styles.named(
                Styles.styled(this, "row", "disk-change"), "disk-change", "The file was changed by another program");
        Label text = Labels.label("⚠ The file changed on disk", "strong");
        Tooltips.tip(
                text,
                () -> fileController.origin().name() + " changed on disk, and you have unsaved changes too."
                        + " Reload puts the file's contents in their place, and Undo can bring yours back.");
        Button keep =
                Styles.named(Buttons.button("Keep mine", fileController::keepMine), "keep-mine", "Keep my changes");
        keep.setFocusTraversable(false);
        Tooltips.tip(keep, () -> "Go on working. The next save asks before it overwrites the file");
        getChildren()
                .addAll(
                        text,
                        actions.button(ActionId.RELOAD, "Reload"),
                        actions.button(ActionId.SAVE_AS, "Save as…"),
                        keep);
        fileController.changed().follow(() -> Layouts.show(this, fileController.isClashing()));
    }
}
