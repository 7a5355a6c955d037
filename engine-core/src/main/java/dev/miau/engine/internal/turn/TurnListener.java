package dev.miau.engine.internal.turn;

/**
 * Hears what a turn does. Each change is reported just before it is made, so the board still shows its cause. Within
 * a phase the order is arbitrary.
 */
public interface TurnListener {
    /** Hears nothing. */
    TurnListener NONE = new TurnListener() {};

    /** A YOU object, or the chain that it pushes, ran into this cell: the border, or one with a STOP object. */
    default void blocked(int cell) {}

    default void moved(int thing, int to) {}

    /** The Read phase found that words had moved where they could matter. */
    default void readAfterMove() {}

    default void transformed(int object, int noun) {}

    default void frailMover(int object) {}

    default void handover(int object) {}

    /** The object becomes {@code noun}, or is removed if that is {@code Board.NONE}. */
    default void crumbled(int object, int noun) {}

    /** In this and the next two, {@code by} is the first object in the cell with the property that does it. */
    default void sunk(int thing, int by) {}

    default void defeated(int object, int by) {}

    default void won(int object, int by) {}

    /** The Settle phase found that words had sunk where they could matter. */
    default void readAfterContact() {}
}
