package dev.miau.engine.internal.search;

/** One of the searches that take turns on a level. Each tells the {@link SearchSpace} of the wins that it finds. */
interface Strategy {
    /** Expands one batch of nodes. */
    void step();

    /** Returns whether it has run out of nodes. */
    boolean isDone();

    long bytes();
}
