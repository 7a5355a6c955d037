package dev.miau.editor.ui.window;

import dev.miau.editor.model.analysis.Searches;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.playtest.Playtest;
import dev.miau.editor.model.position.Position;
import dev.miau.editor.model.tools.Hand;
import dev.miau.editor.model.tools.Toolbox;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.actions.Actions;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.input.Host;

/** What the window builds its panels from. Each is handed only the parts that it uses. */
public record Context(
        Workspace work,
        Toolbox toolbox,
        Hand hand,
        Searches searches,
        Actions actions,
        Keymap keymap,
        Settings settings,
        Host host) {
    public static Context create(Workspace work, Host host) {
        Toolbox toolbox = new Toolbox();
        Keymap keymap = new Keymap(host.system());
        return new Context(
                work,
                toolbox,
                new Hand(work, toolbox),
                Searches.create(work.document(), work.playtest(), work.checks(), work.workers(), host.timedSearches()),
                new Actions(keymap),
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
