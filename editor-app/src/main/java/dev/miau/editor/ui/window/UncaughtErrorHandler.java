package dev.miau.editor.ui.window;

import dev.miau.editor.persistence.ErrorLog;
import dev.miau.editor.text.WordText;
import dev.miau.editor.ui.controls.Dialogs;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.Window;

/** Meets an unexpected exception: it is logged and shown, and the world stays open. */
final class UncaughtErrorHandler implements Thread.UncaughtExceptionHandler {
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(3);

    private final Window owner;
    private final Path log;
    private final Runnable secureWork;
    private final Runnable freeMemory;
    private final LongSupplier clock;
    private final Map<String, Long> lastSeen = new ConcurrentHashMap<>();
    private final AtomicBoolean showing = new AtomicBoolean();

    UncaughtErrorHandler(Window owner, Path log, Runnable secureWork, Runnable freeMemory) {
        this(owner, log, secureWork, freeMemory, System::nanoTime);
    }

    UncaughtErrorHandler(Window owner, Path log, Runnable secureWork, Runnable freeMemory, LongSupplier clock) {
        this.freeMemory = freeMemory;
        this.owner = owner;
        this.log = log;
        this.secureWork = secureWork;
        this.clock = clock;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        if (failure instanceof OutOfMemoryError && Platform.isFxApplicationThread()) {
            freeMemory.run();
        }
        // A fault that comes back with every frame must not lock the author out with dialogs, or flood the log.
        // One that comes back after a pause is an action that failed again, and must not seem to have worked.
        long now = clock.getAsLong();
        Long before = lastSeen.put(
                failure.getClass() + " " + Stream.of(failure.getStackTrace()).findFirst(), now);
        if (before != null && now - before < QUIET_NANOS) {
            return;
        }
        boolean logged = ErrorLog.append(log, failure);
        if (!logged) {
            failure.printStackTrace();
        }
        if (showing.compareAndSet(false, true)) {
            Platform.runLater(secureWork);
            Platform.runLater(() -> tell(failure, logged));
        }
    }

    private void tell(Throwable failure, boolean logged) {
        try {
            Dialogs.tell(
                    owner,
                    "Something went wrong in the editor",
                    "Your world is still open. Save it to be safe.\n\n" + WordText.quote(failure.toString(), 300)
                            + (logged ? "\n\nThe details are in " + log : ""));
        } finally {
            showing.set(false);
        }
    }
}
