package dev.miau.editor.model.query;

import java.util.Locale;

/** How a level fares under {@code miau verify}, the worst first. */
public enum LevelState {
    ERROR,
    BREAKS,
    CHANGED,
    DRAFT,
    HOLDS;

    /** Returns its name in a query and in JSON, which must never change. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean fails() {
        return this != DRAFT && this != HOLDS;
    }
}
