package dev.miau.editor.levels;

import dev.miau.editor.document.Document;
import dev.miau.editor.document.Workers;
import dev.miau.editor.edits.GridEdits;
import dev.miau.editor.edits.WorldEdits;
import dev.miau.editor.explain.Phrases;
import dev.miau.editor.ui.Act;
import dev.miau.editor.ui.Actions;
import dev.miau.editor.ui.Context;
import java.util.function.BooleanSupplier;
import javafx.stage.Window;

/** What the actions of the Level menu do. */
public final class LevelActions {
    private LevelActions() {}

    public static void bind(Context context, Window owner) {
        Actions actions = context.actions();
        Document document = context.document();
        BooleanSupplier notFirst = () -> document.now().index() > 0;
        BooleanSupplier notLast =
                () -> document.now().index() + 1 < document.now().keys().size();
        actions.on(Act.ADD_LEVEL, () -> {
            context.playtest().setPlaying(false);
            document.edit("Add a level", WorldEdits::addBlank);
        });
        actions.on(Act.DUPLICATE_LEVEL, () -> document.edit("Duplicate the level", WorldEdits::duplicate));
        actions.on(Act.DELETE_LEVEL, () -> {
                    String name = Phrases.name(document.now().fixture());
                    document.edit("Delete the level", WorldEdits::delete);
                    context.work()
                            .notices()
                            .tell("Deleted " + name + ". " + context.keymap().mention(Act.UNDO) + " brings it back");
                })
                .when(() -> document.now().keys().size() > 1);
        actions.on(Act.PREVIOUS_LEVEL, () -> document.look(now -> now.showing(now.index() - 1)))
                .when(notFirst);
        actions.on(Act.NEXT_LEVEL, () -> document.look(now -> now.showing(now.index() + 1)))
                .when(notLast);
        actions.on(Act.LEVEL_UP, () -> document.edit("Move the level", now -> WorldEdits.move(now, now.index() - 1)))
                .when(notFirst);
        actions.on(Act.LEVEL_DOWN, () -> document.edit("Move the level", now -> WorldEdits.move(now, now.index() + 1)))
                .when(notLast);
        actions.on(
                Act.RESIZE,
                () -> ResizeDialog.ask(owner, document.bind(), context.work().notices()));
        Workers.Lane renaming = context.work().workers().lane("rename");
        actions.on(Act.RENAME_NOUN, () -> RenameDialog.ask(owner, context, renaming));
        BooleanSupplier editing = () -> !context.playtest().isPlaying();
        actions.on(
                        Act.INSERT_ROW,
                        () -> document.edit(
                                "Insert a row",
                                now -> GridEdits.insertRow(
                                        now, now.selection().cursor().y())))
                .when(editing);
        actions.on(
                        Act.INSERT_COLUMN,
                        () -> document.edit(
                                "Insert a column",
                                now -> GridEdits.insertColumn(
                                        now, now.selection().cursor().x())))
                .when(editing);
        actions.on(
                        Act.DELETE_ROW,
                        () -> document.edit(
                                "Delete a row",
                                now -> GridEdits.deleteRow(
                                        now, now.selection().cursor().y())))
                .when(editing);
        actions.on(
                        Act.DELETE_COLUMN,
                        () -> document.edit(
                                "Delete a column",
                                now -> GridEdits.deleteColumn(
                                        now, now.selection().cursor().x())))
                .when(editing);
    }
}
