package dev.miau.engine.play;

/** The phases of a turn, in their order. */
public enum Phase {
    MOVE,
    READ,
    TRANSFORM,
    CRUMBLE,
    CONTACT,
    SETTLE
}
