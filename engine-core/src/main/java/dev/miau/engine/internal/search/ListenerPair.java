package dev.miau.engine.internal.search;

import dev.miau.engine.internal.turn.TurnListener;

/** Lets two listeners hear one turn. */
record ListenerPair(TurnListener first, TurnListener second) implements TurnListener {
    @Override
    public void blocked(int cell) {
        first.blocked(cell);
        second.blocked(cell);
    }

    @Override
    public void moved(int thing, int to) {
        first.moved(thing, to);
        second.moved(thing, to);
    }

    @Override
    public void readAfterMove() {
        first.readAfterMove();
        second.readAfterMove();
    }

    @Override
    public void transformed(int object, int noun) {
        first.transformed(object, noun);
        second.transformed(object, noun);
    }

    @Override
    public void frailMover(int object) {
        first.frailMover(object);
        second.frailMover(object);
    }

    @Override
    public void handover(int object) {
        first.handover(object);
        second.handover(object);
    }

    @Override
    public void crumbled(int object, int noun) {
        first.crumbled(object, noun);
        second.crumbled(object, noun);
    }

    @Override
    public void sunk(int thing, int by) {
        first.sunk(thing, by);
        second.sunk(thing, by);
    }

    @Override
    public void defeated(int object, int by) {
        first.defeated(object, by);
        second.defeated(object, by);
    }

    @Override
    public void won(int object, int by) {
        first.won(object, by);
        second.won(object, by);
    }

    @Override
    public void readAfterContact() {
        first.readAfterContact();
        second.readAfterContact();
    }
}
