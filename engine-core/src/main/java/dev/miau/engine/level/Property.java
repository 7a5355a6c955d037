package dev.miau.engine.level;

/** What a rule can say of a noun. The name of each constant is its word. */
public enum Property {
    YOU,
    WIN,
    STOP,
    PUSH,
    DEFEAT,
    SINK,
    FRAIL
}
