package dev.miau.engine.internal.grid;

/** A level's cells have had more different contents than a byte can tell apart. Its {@link GridBoard} is of no more use. */
public final class TooManyStacksException extends RuntimeException {
    private static final long serialVersionUID = 1;
}
