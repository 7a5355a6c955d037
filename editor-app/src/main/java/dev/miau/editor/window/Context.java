package dev.miau.editor.window;

import dev.miau.editor.document.Document;
import dev.miau.editor.document.Playtest;
import dev.miau.editor.document.Workspace;
import dev.miau.editor.position.Position;
import dev.miau.editor.search.Searches;
import dev.miau.editor.tools.Hand;
import dev.miau.editor.tools.Toolbox;
import dev.miau.editor.ui.Actions;
import dev.miau.editor.ui.Host;
import dev.miau.editor.ui.Keymap;
import dev.miau.editor.ui.Settings;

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
