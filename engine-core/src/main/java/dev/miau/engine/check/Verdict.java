package dev.miau.engine.check;

import dev.miau.engine.level.AcceptedWarning;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.play.Replay;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a check found. Immutable. */
public final class Verdict {
    private final List<Problem> problems;
    private final List<Problem> accepted;
    private final @Nullable Replay replay;

    Verdict(Fixture fixture, List<Problem> found, @Nullable Replay replay) {
        Set<AcceptedWarning> stored = fixture.intent().acceptedWarnings().stream()
                .map(it -> new AcceptedWarning(it.warning(), it.noun(), Extras.NONE))
                .collect(Collectors.toSet());
        Predicate<Problem> isAccepted = problem -> problem.acceptance()
                .filter(it ->
                        stored.contains(it) || stored.contains(new AcceptedWarning(it.warning(), null, Extras.NONE)))
                .isPresent();
        accepted = found.stream().filter(isAccepted).toList();
        problems = found.stream()
                .filter(isAccepted.negate())
                .sorted(Comparator.comparing(problem -> !problem.isError()))
                .toList();
        this.replay = replay;
    }

    /** Returns the errors, then the warnings. */
    public List<Problem> problems() {
        return problems;
    }

    /** Returns the warnings that the fixture's {@code acceptedWarnings} keep out of {@link #problems}. */
    public List<Problem> accepted() {
        return accepted;
    }

    Verdict plus(Fixture fixture, List<Problem> more, @Nullable Replay played) {
        return new Verdict(
                fixture,
                Stream.of(problems, accepted, more).flatMap(List::stream).toList(),
                played);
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
