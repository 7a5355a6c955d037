package dev.miau.engine.check;

import dev.miau.engine.play.Replay;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a check found. Immutable. */
public final class Verdict {
    private final List<Problem> problems;
    private final @Nullable Replay replay;

    Verdict(List<Problem> problems, @Nullable Replay replay) {
        this.problems = problems.stream()
                .sorted(Comparator.comparing(problem -> !problem.isError()))
                .toList();
        this.replay = replay;
    }

    /** Returns the errors, then the warnings. */
    public List<Problem> problems() {
        return problems;
    }

    /** Returns whether there is no error. */
    public boolean ok() {
        return problems.isEmpty() || !problems.get(0).isError();
    }

    /** Returns the first reason why the level cannot be played, if there is one. */
    public Optional<Problem> whyUnplayable() {
        return problems.stream().filter(Problem::preventsPlay).findFirst();
    }

    /** Returns what the route did, if it was played. */
    public Optional<Replay> replay() {
        return Optional.ofNullable(replay);
    }
}
