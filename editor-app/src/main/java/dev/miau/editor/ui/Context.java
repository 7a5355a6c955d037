package dev.miau.editor.ui;

import dev.miau.editor.art.CellPainter;
import dev.miau.editor.art.Looks;
import dev.miau.editor.document.Document;
import dev.miau.editor.document.Playtest;
import dev.miau.editor.document.Workspace;
import dev.miau.editor.edits.Stamp;
import dev.miau.editor.position.Position;
import dev.miau.editor.search.Searches;
import dev.miau.editor.tools.Hand;
import dev.miau.editor.tools.Toolbox;
import javafx.scene.image.ImageView;

/** What every part of the window is given. Parts meet only through these, and never call each other. */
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
                Searches.create(work, host.timedSearches()),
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

    /** Returns a picture of an object or a word, so many points wide. */
    public ImageView picture(Stamp stamp, int size) {
        int pixels = (int) Math.round(size * settings.scale.get());
        ImageView view = new ImageView(
                Ui.image(CellPainter.paint(Looks.plain(stamp.kind(), stamp.name()), pixels, settings.theme.get())));
        view.setFitWidth(size);
        view.setFitHeight(size);
        return view;
    }
}
