package dev.miau.engine.check;

import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Observation;
import dev.miau.engine.level.Outcome;
import dev.miau.engine.level.Route;
import dev.miau.engine.play.Replay;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Stores a route in a fixture, with all that follows from it. Entries that come out the same keep their unknown
 * fields. All methods throw {@link IllegalArgumentException} for a level that cannot be played.
 */
public final class Recording {
    private Recording() {}

    /** Returns the fixture with this route, and with its steps, observations and any pinned outcome derived afresh. */
    public static Fixture keep(Fixture fixture, Route route) {
        return derive(fixture, route, fixture.expected().outcome() != null, false);
    }

    /** Does as {@link #keep}, and pins the outcome too, which makes a regression fixture. */
    public static Fixture pin(Fixture fixture, Route route) {
        return derive(fixture, route, true, false);
    }

    /** Does as {@link #pin}, and pins how the last board reads too. With an empty route, that is the start. */
    public static Fixture pinParse(Fixture fixture, Route route) {
        return derive(fixture, route, true, true);
    }

    private static Fixture derive(Fixture fixture, Route route, boolean pinned, boolean parsed) {
        Errors.requirePlayable(fixture.level());
        Replay replay = Replay.of(fixture.level(), route);
        Expected old = fixture.expected();
        List<Observation> observations = reuse(replay.observations(), old.observations(), Observation::withoutExtras);
        Outcome outcome = pinned ? reuse(replay.outcome(), old.outcome()) : null;
        if (outcome != null && (parsed || outcome.parse() != null)) {
            outcome = outcome.withParse(ParseCheck.derive(replay.end().ledger(), outcome.parse()));
        }
        return fixture.withExpected(new Expected(route.toString(), route.length(), observations, outcome));
    }

    private static Outcome reuse(Outcome fresh, @Nullable Outcome old) {
        if (old == null) {
            return fresh;
        }
        return new Outcome(
                fresh.status(),
                fresh.rules(),
                Objects.equals(fresh.nouns(), old.nouns()) ? old.nouns() : fresh.nouns(),
                reuse(Objects.requireNonNull(fresh.events()), old.events(), Outcome.TurnEvents::withoutExtras),
                old.extras());
    }

    static <T> List<T> reuse(List<T> fresh, @Nullable List<T> old, UnaryOperator<T> withoutExtras) {
        if (old == null) {
            return fresh;
        }
        Map<T, T> kept = new HashMap<>();
        old.forEach(entry -> kept.put(withoutExtras.apply(entry), entry));
        return fresh.stream().map(entry -> kept.getOrDefault(entry, entry)).toList();
    }
}
