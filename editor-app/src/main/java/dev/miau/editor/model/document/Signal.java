package dev.miau.editor.model.document;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Tells listeners that something changed. Unlike a property, it never compares two large values to find out. */
public final class Signal {
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    /** Removes one listener. */
    public interface Subscription {
        void cancel();
    }

    public Subscription listen(Runnable listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    /** Listens, and runs the listener once now. */
    public Subscription follow(Runnable listener) {
        Subscription subscription = listen(listener);
        listener.run();
        return subscription;
    }

    public void fire() {
        listeners.forEach(Runnable::run);
    }
}
