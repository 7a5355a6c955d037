package dev.miau.editor.ui.window;

import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Selection;
import dev.miau.editor.model.edits.ThingEdits;
import dev.miau.editor.model.tools.Clipping;
import dev.miau.editor.model.tools.Hand;
import dev.miau.editor.model.tools.Layer;
import dev.miau.editor.model.tools.Tool;
import dev.miau.editor.model.tools.Toolbox;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.ui.actions.Act;
import dev.miau.editor.ui.actions.Actions;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.SystemClipboard;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import javafx.scene.input.Clipboard;

/** What the Edit and Tools menus do, and the switches of the View menu. */
final class EditActions {
    private EditActions() {}

    static void bind(Workspace work, Toolbox toolbox, Hand hand, Actions actions, Settings settings) {
        bindEditing(work, toolbox, hand, actions);
        bindTools(work, toolbox, hand, actions);
        actions.on(Act.DRAW_ROUTE, () -> settings.drawRoute.set(!settings.drawRoute.get()))
                .checked(settings.drawRoute::get);
        actions.on(Act.ANIMATE, () -> settings.animate.set(!settings.animate.get()))
                .checked(settings.animate::get);
        actions.on(
                        Act.LIGHT_THEME,
                        () -> settings.theme.set(settings.theme.get() == Theme.LIGHT ? Theme.DARK : Theme.LIGHT))
                .checked(() -> settings.theme.get() == Theme.LIGHT);
    }

    private static void bindEditing(Workspace work, Toolbox toolbox, Hand hand, Actions actions) {
        Document document = work.document();
        Clipping clipping = new Clipping(work, toolbox);
        BooleanSupplier editing = () -> !work.playtest().isPlaying();
        BooleanSupplier selected = () ->
                editing.getAsBoolean() && !document.now().selection().things().isEmpty();
        actions.on(Act.UNDO, document::undo)
                .when(() -> document.undoName().isPresent())
                .named(() ->
                        "Undo" + document.undoName().map(name -> ": " + name).orElse(""));
        actions.on(Act.REDO, document::redo)
                .when(() -> document.redoName().isPresent())
                .named(() ->
                        "Redo" + document.redoName().map(name -> ": " + name).orElse(""));
        actions.on(Act.COPY, () -> SystemClipboard.copy(clipping.copy()));
        actions.on(Act.CUT, () -> {
                    SystemClipboard.copy(clipping.copy());
                    document.edit(
                            "Cut",
                            now -> ThingEdits.erase(
                                    now.withSelection(
                                            Selection.at(now.selection().cursor())),
                                    now.selection().things()::contains));
                })
                .when(selected);
        actions.on(
                        Act.PASTE,
                        () -> clipping.paste(
                                Objects.requireNonNullElse(
                                        Clipboard.getSystemClipboard().getString(), ""),
                                hand.aim()))
                .when(editing);
        actions.on(Act.DUPLICATE, () -> document.edit("Duplicate", ThingEdits::duplicate))
                .when(selected);
        actions.on(Act.DELETE, hand::delete).when(editing);
        actions.on(Act.SELECT_ALL, () -> {
                    toolbox.use(Tool.SELECT);
                    hand.selectAll();
                })
                .when(editing);
        actions.on(Act.SELECT_NONE, hand::cancel).when(editing);
    }

    private static void bindTools(Workspace work, Toolbox toolbox, Hand hand, Actions actions) {
        for (Tool tool : Tool.values()) {
            actions.on(Act.valueOf(tool.name()), () -> {
                        work.playtest().setPlaying(false);
                        toolbox.use(tool);
                        actions.run(Act.GO_TO_BOARD);
                        if (tool == Tool.TYPE) {
                            hand.typingWanted().fire();
                        }
                    })
                    .checked(() -> toolbox.tool() == tool && !work.playtest().isPlaying());
        }
        for (Layer layer : Layer.values()) {
            actions.on(Act.valueOf("LAYER_" + layer.name()), () -> toolbox.limitTo(layer))
                    .checked(() -> toolbox.layer() == layer);
        }
        actions.on(Act.PICK, () -> hand.pick(hand.aim()));
        actions.on(Act.REPLACE, () -> toolbox.setReplacing(!toolbox.isReplacing()))
                .checked(toolbox::isReplacing);
    }
}
