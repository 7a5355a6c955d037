package dev.miau.editor.document;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Tells listeners that something changed. Unlike a property, it never compares two large values to find out. */
public final class Signal {
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    public void listen(Runnable listener) {
        listeners.add(listener);
    }

    /** Listens, and runs the listener once now. */
    public void follow(Runnable listener) {
        listen(listener);
        listener.run();
    }

    public void forget(Runnable listener) {
        listeners.remove(listener);
    }

    public void fire() {
        listeners.forEach(Runnable::run);
    }
}
