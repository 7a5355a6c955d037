package dev.miau.editor.ui.window;

import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.overview.Overview;
import dev.miau.editor.model.playtest.Playtest;
import dev.miau.editor.model.position.Position;
import dev.miau.editor.model.records.OpenRecords;
import dev.miau.editor.model.tools.ToolController;
import dev.miau.editor.model.tools.ToolSettings;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.input.HostEnvironment;

/** What the window builds its panels from. Each is handed only the parts that it uses. */
public record EditorServices(
        Workspace work,
        ToolSettings toolSettings,
        ToolController toolController,
        SearchServices searches,
        Overview overview,
        OpenRecords records,
        ActionRegistry actions,
        Keymap keymap,
        Settings settings,
        HostEnvironment host) {
    public static EditorServices create(Workspace work, HostEnvironment host) {
        ToolSettings toolSettings = new ToolSettings();
        Keymap keymap = new Keymap(host.system());
        SearchServices searches =
                new SearchServices(work.document(), work.playtest(), work.workers(), host.timedSearches());
        return new EditorServices(
                work,
                toolSettings,
                new ToolController(work, toolSettings),
                searches,
                new Overview(work, searches),
                new OpenRecords(work, searches),
                new ActionRegistry(keymap),
                keymap,
                new Settings(),
                host);
    }

    public Document document() {
        return work.document();
    }

    public Playtest playtest() {
        return work.playtest();
    }

    public Position position() {
        return work.shown().position();
    }
}
