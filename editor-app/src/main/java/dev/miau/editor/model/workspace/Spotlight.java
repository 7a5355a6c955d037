package dev.miau.editor.model.workspace;

import dev.miau.editor.model.document.Signal;

/** What is pointed out now. Views share it, so that none has to know another. */
public final class Spotlight {
    private final Signal changed = new Signal();
    private final Signal revealed = new Signal();
    private Light hovered = Light.NONE;
    private Light chosen = Light.NONE;

    Spotlight(Shown shown) {
        shown.changed().listen(() -> {
            hovered = Light.NONE;
            choose(Light.NONE);
        });
    }

    public Signal changed() {
        return changed;
    }

    /** Fires when the board should scroll to show the light. */
    public Signal revealed() {
        return revealed;
    }

    public Light light() {
        return hovered.equals(Light.NONE) ? chosen : hovered;
    }

    public void hover(Light light) {
        hovered = light;
        changed.fire();
    }

    /** Keeps something lit until the position changes. */
    public void choose(Light light) {
        chosen = light;
        changed.fire();
    }

    public void reveal(Light light) {
        hovered = Light.NONE;
        choose(light);
        revealed.fire();
    }
}
