package dev.miau.editor.ui.window;

import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Selection;
import dev.miau.editor.model.edits.ThingEdits;
import dev.miau.editor.model.tools.BoardClipboard;
import dev.miau.editor.model.tools.ThingFilter;
import dev.miau.editor.model.tools.ToolController;
import dev.miau.editor.model.tools.ToolKind;
import dev.miau.editor.model.tools.ToolSettings;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.persistence.LevelTransfer;
import dev.miau.editor.records.RecordFiles;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.SystemClipboard;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import javafx.scene.input.Clipboard;

/** What the Edit and Tools menus do, and the switches of the View menu. */
final class EditActions {
    private EditActions() {}

    static void bind(
            Workspace work,
            Runnable pasteLevels,
            ToolSettings toolSettings,
            ToolController toolController,
            ActionRegistry actions,
            Settings settings) {
        bindEditing(work, pasteLevels, toolSettings, toolController, actions);
        bindTools(work, toolSettings, toolController, actions);
        actions.on(ActionId.DRAW_ROUTE, () -> settings.drawRoute.set(!settings.drawRoute.get()))
                .checked(settings.drawRoute::get);
        actions.on(ActionId.ANIMATE, () -> settings.animate.set(!settings.animate.get()))
                .checked(settings.animate::get);
        actions.on(
                        ActionId.LIGHT_THEME,
                        () -> settings.theme.set(settings.theme.get() == Theme.LIGHT ? Theme.DARK : Theme.LIGHT))
                .checked(() -> settings.theme.get() == Theme.LIGHT);
    }

    private static void bindEditing(
            Workspace work,
            Runnable pasteLevels,
            ToolSettings toolSettings,
            ToolController toolController,
            ActionRegistry actions) {
        Document document = work.document();
        BoardClipboard clipboard = new BoardClipboard(work, toolSettings);
        BooleanSupplier editing = () -> !work.playtest().isPlaying();
        BooleanSupplier selected = () ->
                editing.getAsBoolean() && !document.now().selection().things().isEmpty();
        actions.on(ActionId.UNDO, document::undo)
                .when(() -> document.undoName().isPresent())
                .named(() ->
                        "Undo" + document.undoName().map(name -> ": " + name).orElse(""));
        actions.on(ActionId.REDO, document::redo)
                .when(() -> document.redoName().isPresent())
                .named(() ->
                        "Redo" + document.redoName().map(name -> ": " + name).orElse(""));
        actions.on(ActionId.COPY, () -> SystemClipboard.copy(clipboard.copy()));
        actions.on(ActionId.CUT, () -> {
                    SystemClipboard.copy(clipboard.copy());
                    document.edit(
                            "Cut",
                            now -> ThingEdits.erase(
                                    now.withSelection(
                                            Selection.at(now.selection().cursor())),
                                    now.selection().things()::contains));
                })
                .when(selected);
        actions.on(ActionId.PASTE, () -> {
                    String text = Objects.requireNonNullElse(
                            Clipboard.getSystemClipboard().getString(), "");
                    if (RecordFiles.isRecord(text)) {
                        actions.run(ActionId.PASTE_RECORDS);
                    } else if (LevelTransfer.isJson(text)) {
                        pasteLevels.run();
                    } else {
                        clipboard.paste(text, toolController.aim());
                    }
                })
                .when(editing);
        actions.on(ActionId.DUPLICATE, () -> document.edit("Duplicate", ThingEdits::duplicate))
                .when(selected);
        actions.on(ActionId.DELETE, toolController::delete).when(editing);
        actions.on(ActionId.SELECT_ALL, () -> {
                    toolSettings.use(ToolKind.SELECT);
                    toolController.selectAll();
                })
                .when(editing);
        actions.on(ActionId.SELECT_NONE, toolController::cancel).when(editing);
    }

    private static void bindTools(
            Workspace work, ToolSettings toolSettings, ToolController toolController, ActionRegistry actions) {
        for (ToolKind tool : ToolKind.values()) {
            actions.on(ActionId.valueOf(tool.name()), () -> {
                        work.playtest().setPlaying(false);
                        toolSettings.use(tool);
                        actions.run(ActionId.GO_TO_BOARD);
                        if (tool == ToolKind.TYPE) {
                            toolController.typingWanted().fire();
                        }
                    })
                    .checked(() ->
                            toolSettings.tool() == tool && !work.playtest().isPlaying());
        }
        for (ThingFilter filter : ThingFilter.values()) {
            actions.on(ActionId.valueOf("LAYER_" + filter.name()), () -> toolSettings.limitTo(filter))
                    .checked(() -> toolSettings.filter() == filter);
        }
        actions.on(ActionId.PICK, () -> toolController.pick(toolController.aim()));
        actions.on(ActionId.REPLACE, () -> toolSettings.setReplacing(!toolSettings.isReplacing()))
                .checked(toolSettings::isReplacing);
    }
}
