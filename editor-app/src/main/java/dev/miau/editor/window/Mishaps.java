package dev.miau.editor.window;

import dev.miau.editor.explain.WordText;
import dev.miau.editor.storage.ErrorLog;
import dev.miau.editor.ui.Dialogs;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.Window;

/** Meets an unexpected exception: it is logged and shown, and the world stays open. */
final class Mishaps implements Thread.UncaughtExceptionHandler {
    private final Window owner;
    private final Path log;
    private final Runnable secureWork;
    private final Set<String> seen = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean showing = new AtomicBoolean();

    Mishaps(Window owner, Path log, Runnable secureWork) {
        this.owner = owner;
        this.log = log;
        this.secureWork = secureWork;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        boolean logged = ErrorLog.append(log, failure);
        if (!logged) {
            failure.printStackTrace();
        }
        // A fault that comes back with every frame must not lock the author out with dialogs.
        String kind =
                failure.getClass() + " " + Stream.of(failure.getStackTrace()).findFirst();
        if (seen.add(kind) && showing.compareAndSet(false, true)) {
            Platform.runLater(() -> {
                secureWork.run();
                Dialogs.tell(
                        owner,
                        "Something went wrong in the editor",
                        "Your world is still open. Save it to be safe.\n\n" + WordText.quote(failure.toString(), 300)
                                + (logged ? "\n\nThe details are in " + log : ""));
                showing.set(false);
            });
        }
    }
}
