package dev.miau.engine.level;

import java.util.Locale;

/** How a game stands. */
public enum Status {
    PLAYING,
    WON,
    LOST;

    /** Returns the status as files and messages write it, in small letters. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
