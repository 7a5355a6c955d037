package dev.miau.editor.ui.panels.levels;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.edits.GridEdits;
import dev.miau.editor.model.edits.ThingEdits;
import dev.miau.editor.model.edits.WorldEdits;
import dev.miau.editor.model.overview.LevelSearch;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import java.util.function.BooleanSupplier;
import javafx.stage.Window;

/** The actions of the Level menu that are for one level. */
public final class LevelActions {
    private LevelActions() {}

    public static void bind(Workspace work, LevelSearch search, ActionRegistry actions, Window owner) {
        Document document = work.document();
        actions.on(ActionId.ADD_LEVEL, () -> {
            work.playtest().setPlaying(false);
            search.setText("");
            if (document.edit("Add a level", WorldEdits::addBlank)) {
                document.setNew(document.now().key(), true);
            }
        });
        actions.on(ActionId.START_WITH_CAT, () -> document.edit("Start with a cat", ThingEdits::startWithCat))
                .when(() -> document.now().level().things().isEmpty());
        actions.on(ActionId.CROP, () -> document.edit("Crop to content", GridEdits::crop))
                .when(() -> !work.playtest().isPlaying());
        actions.on(ActionId.RESIZE, () -> ResizeDialog.ask(owner, document.bind(), work.notices()));
        Workers.Lane renaming = work.workers().lane("rename");
        actions.on(ActionId.RENAME_NOUN, () -> RenameDialog.ask(owner, work, renaming));
        BooleanSupplier editing = () -> !work.playtest().isPlaying();
        actions.on(
                        ActionId.INSERT_ROW,
                        () -> document.edit(
                                "Insert a row",
                                now -> GridEdits.insertRow(
                                        now, now.selection().cursor().y())))
                .when(editing);
        actions.on(
                        ActionId.INSERT_COLUMN,
                        () -> document.edit(
                                "Insert a column",
                                now -> GridEdits.insertColumn(
                                        now, now.selection().cursor().x())))
                .when(editing);
        actions.on(
                        ActionId.DELETE_ROW,
                        () -> document.edit(
                                "Delete a row",
                                now -> GridEdits.deleteRow(
                                        now, now.selection().cursor().y())))
                .when(editing);
        actions.on(
                        ActionId.DELETE_COLUMN,
                        () -> document.edit(
                                "Delete a column",
                                now -> GridEdits.deleteColumn(
                                        now, now.selection().cursor().x())))
                .when(editing);
    }
}
