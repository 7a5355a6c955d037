package dev.miau.editor.model.document;

import org.jspecify.annotations.Nullable;

/** Values here are immutable and shared, so identity tells at no cost that one has not changed. */
public final class Identity {
    private Identity() {}

    public static boolean same(@Nullable Object one, @Nullable Object other) {
        return one == other;
    }
}
