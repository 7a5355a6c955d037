package dev.miau.editor.ui.panels.levels;

import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.edits.LevelSetEdits;
import dev.miau.editor.model.overview.LevelColumn;
import dev.miau.editor.model.overview.Overview;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.controls.Dialogs;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.TextFields;
import java.util.Set;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.stage.Window;

/** Asks for the place in the file to which levels should move. */
final class MoveDialog {
    private MoveDialog() {}

    static void ask(Window owner, Workspace work, Overview overview) {
        BoundLevel shown = work.document().bind();
        Set<Integer> levels = overview.targets();
        String name = "Move " + overview.targetsName();
        int count = work.now().keys().size();
        TextField place = TextFields.field("move-place", "The new place", "1");
        place.setPrefColumnCount(6);
        ButtonType move = Dialogs.confirm("Move");
        Dialog<ButtonType> dialog = Dialogs.of(
                owner,
                name,
                Dialogs.focusing(
                        Layouts.row(
                                new Label(name + " to place"),
                                place,
                                Labels.label("from 1 to " + Phrases.number(count), "muted")),
                        place),
                move,
                ButtonType.CANCEL);
        dialog.getDialogPane()
                .lookupButton(move)
                .disableProperty()
                .bind(place.textProperty().map(text -> number(text) < 1 || number(text) > count));
        if (Dialogs.showFor(dialog, "Moving", shown, fixture -> true, work.notices())
                && shown.edit(name, now -> LevelSetEdits.moveTo(now, levels, number(place.getText()) - 1))) {
            overview.sortBy(LevelColumn.PLACE, false);
        }
    }

    private static int number(String text) {
        String digits = text.strip().replace(",", "");
        return digits.matches("[0-9]{1,9}") ? Integer.parseInt(digits) : 0;
    }
}
