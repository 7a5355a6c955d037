package dev.miau.editor.ui.window;

import dev.miau.editor.model.analysis.BatchCheck;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.overview.Overview;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.panels.levels.LevelClipboard;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import javafx.beans.property.BooleanProperty;

/**
 * Opens and closes the overview, and says what every action does while it covers the board. An action that is not named
 * here brings the board back first, or is off if its keys are the board's. So none edits a board that cannot be seen.
 */
final class OverviewActions {
    /** These never touch the board, or follow the overview's selection by themselves. */
    private static final Set<ActionId> UNCHANGED = EnumSet.of(
            ActionId.NEW_WORLD,
            ActionId.OPEN,
            ActionId.RELOAD,
            ActionId.RECOVER,
            ActionId.SAVE,
            ActionId.SAVE_AS,
            ActionId.IMPORT,
            ActionId.IMPORT_LEVELS,
            ActionId.EXPORT,
            ActionId.STOP_COMPARING,
            ActionId.SHARE,
            ActionId.CLOSE_RECORDS,
            ActionId.QUIT,
            ActionId.CHOOSE_LOOK,
            ActionId.RENAME_NOUN_IN_WORLD,
            ActionId.OVERVIEW,
            ActionId.OVERVIEW_TABLE,
            ActionId.GO_TO_MENUS,
            ActionId.ANIMATE,
            ActionId.KEEP_READABLE,
            ActionId.LIGHT_THEME,
            ActionId.ADD_LEVEL,
            ActionId.DUPLICATE_LEVEL,
            ActionId.DELETE_LEVEL,
            ActionId.COPY_LEVELS,
            ActionId.PASTE_LEVELS,
            ActionId.SEND_LEVELS,
            ActionId.LEVEL_UP,
            ActionId.LEVEL_DOWN,
            ActionId.MOVE_LEVELS,
            ActionId.APPLY_SORT,
            ActionId.SEARCH_AFTER_EDITS,
            ActionId.COMMANDS,
            ActionId.SHORTCUTS,
            ActionId.ABOUT);

    private OverviewActions() {}

    static void bind(EditorServices context, LevelClipboard clipboard, Runnable focusSearch) {
        ActionRegistry actions = context.actions();
        Overview overview = context.overview();
        actions.followOverview(overview::isOpen);
        overview.changed().listen(actions::refresh);
        for (ActionId act : EnumSet.complementOf(EnumSet.copyOf(UNCHANGED))) {
            ActionRegistry.Binding binding = actions.inOverview(act, () -> {
                overview.setOpen(false);
                actions.run(act);
            });
            if (act.when() == ActionId.When.EDITING || act.when() == ActionId.When.PLAYING) {
                binding.when(() -> false).checked(() -> false);
            }
        }
        BooleanProperty table = context.settings().overviewAsTable;
        actions.on(ActionId.OVERVIEW, () -> overview.setOpen(!overview.isOpen()))
                .checked(overview::isOpen);
        actions.on(ActionId.OVERVIEW_TABLE, () -> {
                    table.set(!table.get());
                    overview.setOpen(true);
                })
                .checked(table::get);
        actions.inOverview(ActionId.FIND_LEVELS, focusSearch);
        actions.inOverview(ActionId.FILTER_LEDGER, focusSearch);
        actions.inOverview(ActionId.PREVIOUS_LEVEL, () -> overview.step(-1, false))
                .when(() -> true);
        actions.inOverview(ActionId.NEXT_LEVEL, () -> overview.step(1, false)).when(() -> true);
        bindEditing(context.work(), overview, clipboard, actions);
        bindChecking(context.work(), overview, context.searches().batchCheck(), actions);
    }

    private static void bindEditing(
            Workspace work, Overview overview, LevelClipboard clipboard, ActionRegistry actions) {
        Map.of(
                        ActionId.COPY, ActionId.COPY_LEVELS,
                        ActionId.PASTE, ActionId.PASTE_LEVELS,
                        ActionId.DUPLICATE, ActionId.DUPLICATE_LEVEL,
                        ActionId.RENAME_NOUN, ActionId.RENAME_NOUN_IN_WORLD)
                .forEach((act, instead) ->
                        actions.inOverview(act, () -> actions.run(instead)).when(() -> actions.isEnabled(instead)));
        BooleanSupplier some = () -> overview.targetCount() > 0;
        actions.inOverview(ActionId.CUT, clipboard::cut).when(some);
        actions.inOverview(ActionId.DELETE, () -> {
                    if (!overview.canRemoveTargets()) {
                        work.notices().warn("A world needs at least one level");
                    }
                    actions.run(ActionId.DELETE_LEVEL);
                })
                .when(some);
        actions.inOverview(ActionId.SELECT_ALL, overview::selectAll);
        actions.inOverview(ActionId.SELECT_NONE, overview::selectNone);
        Document document = work.document();
        // The step may be an edit to a board, which would not show here.
        actions.inOverview(ActionId.UNDO, () -> {
            String name = document.undoName().orElse("");
            document.undo();
            work.notices().tell("Undone: " + name + where(name, work));
        });
        actions.inOverview(ActionId.REDO, () -> {
            String name = document.redoName().orElse("");
            document.redo();
            work.notices().tell("Done again: " + name + where(name, work));
        });
    }

    private static String where(String step, Workspace work) {
        return step.contains("level") ? "" : ", in " + Phrases.name(work.now().fixture());
    }

    private static void bindChecking(Workspace work, Overview overview, BatchCheck check, ActionRegistry actions) {
        actions.on(ActionId.CHECK_LEVELS, () -> {
            overview.setOpen(true);
            check.start(work.now().keys());
        });
        // One level is nearly always selected, so it takes several to narrow the check.
        actions.inOverview(
                        ActionId.CHECK_LEVELS,
                        () -> check.start(overview.listed().stream()
                                .filter(key -> overview.targetCount() < 2 || overview.isSelected(key))
                                .toList()))
                .when(() -> !overview.listed().isEmpty())
                .named(() -> overview.targetCount() > 1
                        ? "Check " + overview.targetsName()
                        : overview.search().isActive() ? "Check the listed levels" : ActionId.CHECK_LEVELS.label());
        actions.inOverview(ActionId.CANCEL_SEARCH, check::cancel).when(check::isRunning);
        check.changed().listen(actions::refresh);
    }
}
