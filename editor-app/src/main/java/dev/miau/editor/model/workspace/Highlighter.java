package dev.miau.editor.model.workspace;

import dev.miau.editor.model.document.Signal;

/** What is highlighted now. Views share it, so that none has to know another. */
public final class Highlighter {
    private final Signal changed = new Signal();
    private final Signal revealed = new Signal();
    private Highlight hovered = Highlight.NONE;
    private Highlight chosen = Highlight.NONE;

    Highlighter(DisplayedPosition shown) {
        shown.changed().listen(() -> {
            hovered = Highlight.NONE;
            choose(Highlight.NONE);
        });
    }

    public Signal changed() {
        return changed;
    }

    /** Fires when the board should scroll to show the highlight. */
    public Signal revealed() {
        return revealed;
    }

    public Highlight highlight() {
        return hovered.equals(Highlight.NONE) ? chosen : hovered;
    }

    public Highlight chosen() {
        return chosen;
    }

    public void hover(Highlight highlight) {
        hovered = highlight;
        changed.fire();
    }

    /** Keeps something lit until the position changes. */
    public void choose(Highlight highlight) {
        chosen = highlight;
        changed.fire();
    }

    public void reveal(Highlight highlight) {
        hovered = Highlight.NONE;
        choose(highlight);
        revealed.fire();
    }
}
