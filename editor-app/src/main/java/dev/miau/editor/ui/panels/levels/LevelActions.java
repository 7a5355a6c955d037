package dev.miau.editor.ui.panels.levels;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.edits.GridEdits;
import dev.miau.editor.model.edits.WorldEdits;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.actions.Keymap;
import java.util.function.BooleanSupplier;
import javafx.stage.Window;

/** What the actions of the Level menu do. */
public final class LevelActions {
    private LevelActions() {}

    public static void bind(Workspace work, ActionRegistry actions, Keymap keymap, Window owner) {
        Document document = work.document();
        BooleanSupplier notFirst = () -> document.now().index() > 0;
        BooleanSupplier notLast =
                () -> document.now().index() + 1 < document.now().keys().size();
        actions.on(ActionId.ADD_LEVEL, () -> {
            work.playtest().setPlaying(false);
            document.edit("Add a level", WorldEdits::addBlank);
        });
        actions.on(ActionId.DUPLICATE_LEVEL, () -> document.edit("Duplicate the level", WorldEdits::duplicate));
        actions.on(ActionId.DELETE_LEVEL, () -> {
                    String name = Phrases.name(document.now().fixture());
                    document.edit("Delete the level", WorldEdits::delete);
                    work.notices().tell("Deleted " + name + ". " + keymap.mention(ActionId.UNDO) + " brings it back");
                })
                .when(() -> document.now().keys().size() > 1);
        actions.on(ActionId.PREVIOUS_LEVEL, () -> document.look(now -> now.showing(now.index() - 1)))
                .when(notFirst);
        actions.on(ActionId.NEXT_LEVEL, () -> document.look(now -> now.showing(now.index() + 1)))
                .when(notLast);
        actions.on(
                        ActionId.LEVEL_UP,
                        () -> document.edit("Move the level", now -> WorldEdits.move(now, now.index() - 1)))
                .when(notFirst);
        actions.on(
                        ActionId.LEVEL_DOWN,
                        () -> document.edit("Move the level", now -> WorldEdits.move(now, now.index() + 1)))
                .when(notLast);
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
