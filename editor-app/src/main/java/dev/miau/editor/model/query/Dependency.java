package dev.miau.editor.model.query;

import java.util.Locale;

/** A situation that a rule of precedence settles. */
public enum Dependency {
    STACK("stack"),
    COMPETING_TRANSFORMS("competing transforms"),
    X_IS_X("X IS X"),
    PUSH_WITH_STOP("PUSH with STOP"),
    DEFEAT_WITH_WIN("DEFEAT with WIN");

    private final String label;

    Dependency(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** Returns its name in a query and in JSON, which must never change. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
