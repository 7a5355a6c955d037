package dev.miau.editor.concurrent;

import dev.miau.engine.level.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The threads that keep slow work off the UI thread. */
public final class Workers implements AutoCloseable {
    private static final int THINGS_A_MILLISECOND_OF_PAUSE = 200;

    private static final long NANOS_UNTIL_RETRY = 50_000_000;

    private final Executor ui;
    private long delivered;
    private boolean closed;
    private final List<Future<?>> timers = new ArrayList<>();
    private final List<Lane> lanes = new CopyOnWriteArrayList<>();

    /** Results are handed to {@code ui}, the only thread that may call this class. */
    public Workers(Executor ui) {
        this.ui = ui;
    }

    public Lane lane(String name) {
        Lane lane = new Lane(name);
        lanes.add(lane);
        return lane;
    }

    /** Runs something on the UI thread again and again. */
    public void every(long millis, Runnable work) {
        ScheduledFuture<?> ticking =
                lane("timer").thread.scheduleWithFixedDelay(() -> onUi(work), millis, millis, TimeUnit.MILLISECONDS);
        timers.add(ticking);
    }

    /** Runs something on the UI thread. This alone may be called from a job. */
    public void onUi(Runnable work) {
        while (true) {
            try {
                ui.execute(work);
                return;
            } catch (OutOfMemoryError full) {
                // A result that never came would leave its lane busy for good, and with it Save.
                LockSupport.parkNanos(NANOS_UNTIL_RETRY);
            }
        }
    }

    /** Returns how many jobs have handed over their result. */
    public long delivered() {
        return delivered;
    }

    public boolean isIdle() {
        return lanes.stream().noneMatch(lane -> lane.isBusy() && !lane.waitingForUi);
    }

    @Override
    public void close() {
        closed = true;
        timers.forEach(timer -> timer.cancel(false));
        for (Lane lane : lanes) {
            lane.cancel();
            lane.thread.shutdownNow();
        }
    }

    /**
     * Returns how much longer a job waits, for the size of its level, after an edit. A large one holds a core for
     * many frames and cannot be interrupted at once, so it waits for a real pause in the drawing.
     */
    public static long pauseFor(Level level) {
        return level.things().size() / THINGS_A_MILLISECOND_OF_PAUSE;
    }

    /** Ends the calling job if a newer one has taken its place. */
    public static void checkCancelled() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    /** One thread. Of the jobs that it is told to run, only the newest counts: the one before is interrupted. */
    public final class Lane {
        private final ScheduledThreadPoolExecutor thread;
        private @Nullable Future<?> running;
        private long newest;
        private int queued;
        private boolean waitingForUi;

        private Lane(String name) {
            thread = new ScheduledThreadPoolExecutor(
                    1,
                    work -> {
                        Thread daemon = new Thread(work, "miau-" + name);
                        daemon.setDaemon(true);
                        return daemon;
                    },
                    new ThreadPoolExecutor.DiscardPolicy());
            thread.setRemoveOnCancelPolicy(true);
        }

        public boolean isBusy() {
            return running != null || queued > 0;
        }

        public <T> void run(Supplier<T> job, Consumer<T> then) {
            runAfter(0, job, then);
        }

        /** Waits first, so that a burst of edits starts one job and not many. */
        public <T> void runAfter(long millis, Supplier<T> job, Consumer<T> then) {
            cancel();
            long ticket = newest;
            Job<T> work = new Job<>(job, then, () -> {
                if (ticket == newest) {
                    running = null;
                }
                return ticket == newest;
            });
            running = thread.schedule(work, millis, TimeUnit.MILLISECONDS);
        }

        /** Runs a job after those before it, and whatever comes later. This is for work that must not be dropped. */
        public <T> void queue(Supplier<T> job, Consumer<T> then) {
            thread.execute(new Job<>(job, then, () -> {
                queued--;
                return true;
            }));
            queued++;
        }

        /** Lets a queued job wait for something on the UI thread, such as an answer, and so be written as plain steps. */
        public <T> T onUiAndWait(Supplier<T> work) {
            FutureTask<T> task = new FutureTask<>(() -> {
                waitingForUi = true;
                try {
                    return work.get();
                } finally {
                    waitingForUi = false;
                    delivered++;
                }
            });
            onUi(task);
            try {
                return task.get();
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
                throw new CancellationException();
            } catch (ExecutionException failure) {
                throw new IllegalStateException(failure.getCause());
            }
        }

        public void cancel() {
            newest++;
            if (running != null) {
                running.cancel(true);
                running = null;
            }
        }
    }

    /** Holds all that it takes to report back, so that it can do so even when the memory has run out. */
    private final class Job<T> implements Runnable {
        private final Supplier<T> work;
        private final Runnable report;
        private @Nullable T result;
        private @Nullable Throwable failure;

        /** {@code release} frees the lane, and returns whether the result is still wanted. */
        Job(Supplier<T> work, Consumer<T> then, BooleanSupplier release) {
            this.work = work;
            report = () -> {
                if (release.getAsBoolean() && !closed) {
                    delivered++;
                    finish(then);
                }
            };
        }

        @Override
        public void run() {
            try {
                result = work.get();
            } catch (RuntimeException | Error thrown) {
                failure = thrown;
            }
            onUi(report);
        }

        private void finish(Consumer<T> then) {
            if (failure instanceof RuntimeException exception) {
                throw exception;
            }
            if (failure instanceof Error error) {
                throw error;
            }
            then.accept(Objects.requireNonNull(result));
        }
    }
}
