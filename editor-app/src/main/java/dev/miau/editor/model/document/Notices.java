package dev.miau.editor.model.document;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Short messages for the author that need no answer. */
public final class Notices {
    /** One message. */
    public record Notice(String text, boolean warning) {}

    private final List<Consumer<Notice>> listeners = new ArrayList<>();

    public void listen(Consumer<Notice> listener) {
        listeners.add(listener);
    }

    public void tell(String text) {
        listeners.forEach(listener -> listener.accept(new Notice(text, false)));
    }

    public void warn(String text) {
        listeners.forEach(listener -> listener.accept(new Notice(text, true)));
    }
}
