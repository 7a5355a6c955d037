package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Signal;
import dev.miau.engine.check.Problem;
import dev.miau.engine.level.Fixture;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One kind of trial of the level on show, with its own thread. An edit ends it and hides its result, which comes back if the edit is undone.
 *
 * @param <T> what it finds
 */
public final class TrialTask<T> implements SearchStatus {
    /** Runs off the UI thread. */
    interface Job<T> {
        /** Tells of what it knows so far, and returns what it knows in the end. */
        T run(Fixture fixture, Consumer<T> soFar);
    }

    /** Why a job cannot be done on a level, in words for the author. */
    static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;

        Refusal(String why) {
            super(why);
        }
    }

    private record Outcome<T>(@Nullable T result, String refusal) {}

    private final Document document;
    private final Workers workers;
    private final Workers.Lane lane;
    private final Function<T, String> describe;
    private final Predicate<T> isSettled;
    private final Signal changed = new Signal();
    private @Nullable Fixture subject;
    private @Nullable T result;
    private boolean finished;
    private boolean current;
    private String task = "";
    private String ending = "";
    private long started;
    private int key;
    private boolean stopped;

    TrialTask(Document document, Workers workers, String name, Function<T, String> progress) {
        this(document, workers, name, progress, any -> true);
    }

    /** Takes a test of whether a result leaves nothing open, for a trial whose view does not say so itself. */
    TrialTask(Document document, Workers workers, String name, Function<T, String> progress, Predicate<T> isSettled) {
        this.isSettled = isSettled;
        this.document = document;
        this.workers = workers;
        describe = progress;
        lane = workers.lane(name);
        document.memory().ranShort().listen(() -> stop("Stopped, since memory ran short."));
        document.changed().listen(() -> {
            if (current != isAboutLevel()) {
                current = !current;
                stop(
                        key == document.now().key()
                                ? "The search was ended by an edit."
                                : "The search ended when you left the level.");
                changed.fire();
            }
        });
    }

    @Override
    public Signal changed() {
        return changed;
    }

    @Override
    public boolean isRunning() {
        return lane.isBusy();
    }

    @Override
    public String task() {
        return task;
    }

    @Override
    public String progress() {
        return result().map(describe).orElse("");
    }

    @Override
    public String ending() {
        return !isAboutLevel()
                ? ""
                : finished && result().filter(isSettled).isEmpty()
                        ? "The search has reached its limits: " + progress() + "."
                        : ending;
    }

    /** Returns what is known so far of the level as it is now. */
    public Optional<T> result() {
        return Optional.ofNullable(result).filter(any -> isAboutLevel());
    }

    /** Returns whether it ran to its end on the level as it is now. */
    public boolean isFinished() {
        return finished && isAboutLevel();
    }

    /** Returns whether it was cut short on the level as it is now. */
    public boolean wasStopped() {
        return stopped && isAboutLevel();
    }

    boolean isAboutLevel() {
        return subject != null
                && SearchServices.asksTheSame(subject, document.now().fixture());
    }

    void start(long pause, String name, Job<T> job) {
        Fixture fixture = document.now().fixture();
        clear();
        subject = fixture;
        key = document.now().key();
        current = true;
        task = name;
        long ticket = ++started;
        Consumer<T> soFar = news -> workers.onUi(() -> {
            if (ticket == started && isRunning()) {
                result = news;
                changed.fire();
            }
        });
        lane.runAfter(pause, () -> attempt(job, fixture, soFar), outcome -> {
            result = outcome.result;
            ending = outcome.refusal;
            finished = outcome.result != null;
            changed.fire();
        });
        changed.fire();
    }

    /** Keeps what it has found so far. */
    void stop(String why) {
        if (isRunning()) {
            lane.cancel();
            ending = why;
            stopped = true;
            changed.fire();
        }
    }

    void clear() {
        lane.cancel();
        subject = null;
        result = null;
        finished = false;
        stopped = false;
        current = false;
        ending = "";
    }

    private Outcome<T> attempt(Job<T> job, Fixture fixture, Consumer<T> soFar) {
        Optional<Problem> fault = SearchServices.whyUnplayable(fixture);
        try {
            return fault.isPresent()
                    ? new Outcome<>(
                            null, "The level cannot be played: " + fault.get().message())
                    : new Outcome<>(job.run(fixture, soFar), "");
        } catch (Refusal refusal) {
            return new Outcome<>(null, String.valueOf(refusal.getMessage()));
        }
    }
}
