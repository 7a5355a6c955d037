package dev.miau.engine.rules;

import java.util.Locale;

/** The way a sentence runs. */
public enum Axis {
    /** Left to right. */
    HORIZONTAL,
    /** Top to bottom. */
    VERTICAL;

    /** Returns the axis as JSON output writes it, in small letters. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
