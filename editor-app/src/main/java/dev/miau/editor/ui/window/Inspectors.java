package dev.miau.editor.ui.window;

import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.panels.changes.ChangesView;
import dev.miau.editor.ui.panels.findings.PlaytestsView;
import dev.miau.editor.ui.panels.findings.SolverTab;
import dev.miau.editor.ui.panels.inspector.CellInspector;
import dev.miau.editor.ui.panels.inspector.InspectorTabs;
import dev.miau.editor.ui.panels.inspector.LevelInspector;
import dev.miau.editor.ui.panels.inspector.MechanicsInspector;
import dev.miau.editor.ui.panels.inspector.ProblemsInspector;
import dev.miau.editor.ui.panels.intent.IntentActions;
import dev.miau.editor.ui.panels.intent.IntentInspector;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;

/** Lists the inspectors' tabs: first what a level holds, then what is known of it. */
final class Inspectors {
    private Inspectors() {}

    static InspectorTabs of(EditorServices context, Window owner) {
        Workspace work = context.work();
        SearchServices searches = context.searches();
        ActionRegistry actions = context.actions();
        Settings settings = context.settings();
        InspectorTabs tabs = new InspectorTabs(work, searches, actions, settings);
        IntentActions intent = new IntentActions(work, searches, actions, owner);
        tabs.add(ActionId.SHOW_CELL, Feather.LAYERS, () -> "Cell", () -> new CellInspector(work, actions, settings));
        tabs.add(ActionId.SHOW_MECHANICS, Feather.SETTINGS, () -> "Mechanics", () -> new MechanicsInspector(work));
        tabs.add(ActionId.SHOW_LEVEL, Feather.FILE_TEXT, () -> "Level", () -> new LevelInspector(work, actions));
        tabs.add(
                ActionId.SHOW_PROBLEMS,
                Feather.ALERT_TRIANGLE,
                () -> ProblemsInspector.title(work, searches),
                () -> new ProblemsInspector(work, searches, actions));
        tabs.add(
                ActionId.SHOW_SOLVER,
                Feather.ZAP,
                () -> "Solver",
                () -> new SolverTab(work, searches, context.toolController(), actions, context.keymap(), settings));
        tabs.add(
                ActionId.SHOW_INTENT,
                Feather.TARGET,
                () -> "Intent",
                () -> new IntentInspector(work, searches, actions, intent));
        tabs.add(
                ActionId.SHOW_CHANGES, Feather.GIT_PULL_REQUEST, () -> "Changes", () -> new ChangesView(work, actions));
        tabs.add(
                ActionId.SHOW_PLAYTESTS,
                Feather.USERS,
                () -> "Playtests",
                () -> new PlaytestsView(work, context.records(), searches, actions, settings));
        return tabs;
    }
}
