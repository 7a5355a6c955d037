package dev.miau.editor.model.tools;

import dev.miau.editor.model.document.Signal;
import dev.miau.editor.model.edits.Stamp;

/** The chosen tool, and its settings. */
public final class ToolSettings {
    private final Signal changed = new Signal();
    private ToolKind tool = ToolKind.BRUSH;
    private Stamp stamp = Stamp.object("MIAU");
    private ThingFilter filter = ThingFilter.ALL;
    private boolean replacing;

    public Signal changed() {
        return changed;
    }

    public ToolKind tool() {
        return tool;
    }

    public Stamp stamp() {
        return stamp;
    }

    public ThingFilter filter() {
        return filter;
    }

    /** Returns whether placing a thing first clears its cell. */
    public boolean isReplacing() {
        return replacing;
    }

    public void use(ToolKind other) {
        tool = other;
        changed.fire();
    }

    /** Chooses what to place, and switches to the brush unless the chosen tool places things. */
    public void pick(Stamp other) {
        stamp = other;
        use(tool.paints() ? tool : ToolKind.BRUSH);
    }

    public void limitTo(ThingFilter other) {
        filter = other;
        changed.fire();
    }

    public void setReplacing(boolean replace) {
        replacing = replace;
        changed.fire();
    }
}
