package dev.miau.editor.model.tools;

import dev.miau.editor.model.document.Signal;
import dev.miau.editor.model.edits.Stamp;

/** The tool in hand, and its settings. */
public final class Toolbox {
    private final Signal changed = new Signal();
    private Tool tool = Tool.BRUSH;
    private Stamp stamp = Stamp.object("MIAU");
    private Layer layer = Layer.ALL;
    private boolean replacing;

    public Signal changed() {
        return changed;
    }

    public Tool tool() {
        return tool;
    }

    public Stamp stamp() {
        return stamp;
    }

    public Layer layer() {
        return layer;
    }

    /** Returns whether placing a thing first clears its cell. */
    public boolean isReplacing() {
        return replacing;
    }

    public void use(Tool other) {
        tool = other;
        changed.fire();
    }

    /** Chooses what to place, and takes up the brush unless a tool that places is in hand. */
    public void pick(Stamp other) {
        stamp = other;
        use(tool.paints() ? tool : Tool.BRUSH);
    }

    public void limitTo(Layer other) {
        layer = other;
        changed.fire();
    }

    public void setReplacing(boolean replace) {
        replacing = replace;
        changed.fire();
    }
}
