package dev.miau.engine.level;

/**
 * What a file said about a value beyond the fields that the engine knows: unknown fields, and the order of the keys.
 * It is opaque. Pass it along, and writing the value puts everything back in its place.
 */
public interface Extras {
    /** Nothing extra: the value is written in the standard form. */
    Extras NONE = NoExtras.NONE;
}
