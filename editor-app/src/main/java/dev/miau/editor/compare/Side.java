package dev.miau.editor.compare;

import java.util.Locale;

/** One of the two versions that are merged. */
public enum Side {
    OURS,
    THEIRS;

    /** Returns its key in {@code mergeConflicts}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
