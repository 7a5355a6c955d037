package dev.miau.engine.internal.turn;

/**
 * Hears what a turn does. Each change is reported just before it is made, so the board still shows its cause. Within
 * a phase the order is arbitrary. No method has a default: the search takes back only the changes that it hears of,
 * so a new kind must not compile until it does.
 */
public interface TurnListener {

    /** A YOU object, or the chain that it pushes, ran into this cell: the border, or one with a STOP object. */
    void blocked(int cell);

    void moved(int thing, int to);

    /** The Read phase found that words had moved where they could matter. */
    void readAfterMove();

    void transformed(int object, int noun);

    void frailMover(int object);

    void handover(int object);

    /** The object becomes {@code noun}, or is removed if that is {@code Board.NONE}. */
    void crumbled(int object, int noun);

    /** In this and the next two, {@code by} is the first object in the cell with the property that does it. */
    void sunk(int thing, int by);

    void defeated(int object, int by);

    void won(int object, int by);

    /** The Settle phase found that words had sunk where they could matter. */
    void readAfterContact();
}
