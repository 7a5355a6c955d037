package dev.miau.player;

/** The names and limits of a playtest record, which the page writes and the editor reads. */
public final class RecordFormat {
    public static final String NAME = "miau-playtest";
    public static final int VERSION = 1;

    /** A record as text to paste is its JSON in Base64, between these two. Chat and mail leave that alone. */
    public static final String TEXT_START = "MIAU-PLAYTEST[";

    public static final String TEXT_END = "]";

    /** Stands for an undo among the letters of the moves. */
    public static final char UNDO = 'Z';

    public static final int MOST_BYTES = 4 << 20;
    public static final int MOST_ATTEMPTS = 10_000;
    public static final int MOST_KEYS = 10_000;
    public static final int LONGEST_NAME = 80;
    public static final int LONGEST_COMMENT = 2_000;

    /** A longer pause before a key is taken for a break, and counts as this long. */
    public static final int LONGEST_PAUSE_MILLIS = 600_000;

    private RecordFormat() {}
}
