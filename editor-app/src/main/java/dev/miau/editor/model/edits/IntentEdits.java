package dev.miau.editor.model.edits;

import dev.miau.editor.model.document.RefusedEditException;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.engine.level.AcceptedWarning;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.OtherRoute;
import dev.miau.engine.level.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes to a level's claims, other routes and accepted warnings. An entry is named by its value, so that a stale button does no harm. */
public final class IntentEdits {
    private IntentEdits() {}

    public static Snapshot addClaim(Snapshot snapshot, Claim claim) {
        List<Claim> claims = snapshot.fixture().intent().claims();
        if (has(claims, claim)) {
            throw new RefusedEditException("The level has that claim already");
        }
        if (claims.size() >= Limits.CLAIMS) {
            throw new RefusedEditException("The limit is " + Limits.CLAIMS + " claims a level");
        }
        return change(snapshot, intent -> intent.withClaims(plus(claims, claim)));
    }

    /** Returns whether a list has a claim that says the same, whatever its note. */
    public static boolean has(List<Claim> claims, Claim claim) {
        return claims.stream()
                .anyMatch(it -> it.event().equals(claim.event())
                        && it.fields().equals(claim.fields())
                        && Objects.equals(it.atLeast(), claim.atLeast())
                        && Objects.equals(it.atMost(), claim.atMost()));
    }

    /** With null it removes the claim. */
    public static Snapshot changeClaim(Snapshot snapshot, Claim old, @Nullable Claim changed) {
        return change(snapshot, intent -> intent.withClaims(replaced(intent.claims(), old, changed)));
    }

    /** Stores a route under a name that no other has. */
    public static Snapshot addRoute(Snapshot snapshot, String name, Route route, String expect) {
        List<OtherRoute> routes = snapshot.fixture().intent().otherRoutes();
        if (routes.stream().anyMatch(other -> other.route().equals(route.toString()))) {
            throw new RefusedEditException("otherRoutes has that route already");
        }
        Set<String> taken =
                routes.stream().map(other -> String.valueOf(other.name())).collect(Collectors.toSet());
        String free = name;
        for (int number = 2; taken.contains(free); number++) {
            free = name + " " + number;
        }
        OtherRoute added = new OtherRoute(free, route.toString(), expect, Extras.NONE);
        return change(snapshot, intent -> intent.withOtherRoutes(plus(routes, added)));
    }

    /** With null it removes the route. */
    public static Snapshot changeRoute(Snapshot snapshot, OtherRoute old, @Nullable OtherRoute changed) {
        return change(snapshot, intent -> intent.withOtherRoutes(replaced(intent.otherRoutes(), old, changed)));
    }

    public static Snapshot accept(Snapshot snapshot, AcceptedWarning warning) {
        return change(
                snapshot,
                intent -> intent.acceptedWarnings().stream().anyMatch(it -> it.covers(warning))
                        ? intent
                        : intent.withAcceptedWarnings(plus(intent.acceptedWarnings(), warning)));
    }

    public static Snapshot warnAgain(Snapshot snapshot, AcceptedWarning warning) {
        return change(
                snapshot,
                intent -> intent.withAcceptedWarnings(intent.acceptedWarnings().stream()
                        .filter(it -> !it.covers(warning))
                        .toList()));
    }

    static Fixture renameNoun(Fixture fixture, String from, String to) {
        UnaryOperator<String> renamed = text -> Stream.of(text.split(" ", -1))
                .map(word -> word.equals(from) ? to : word)
                .collect(Collectors.joining(" "));
        Fixture carried = withFields(fixture, (field, value) -> field == Claim.Field.ID ? value : renamed.apply(value));
        return carried.withIntent(carried.intent()
                .withAcceptedWarnings(carried.intent().acceptedWarnings().stream()
                        .map(it -> from.equals(it.noun()) ? new AcceptedWarning(it.warning(), to, it.extras()) : it)
                        .toList()));
    }

    static Fixture renameId(Fixture fixture, String from, String to) {
        return withFields(fixture, (field, value) -> field == Claim.Field.ID && value.equals(from) ? to : value);
    }

    private static Fixture withFields(Fixture fixture, BiFunction<Claim.Field, String, String> change) {
        List<Claim> claims = new ArrayList<>();
        for (Claim claim : fixture.intent().claims()) {
            Map<Claim.Field, String> fields = new TreeMap<>(claim.fields());
            fields.replaceAll(change);
            claims.add(new Claim(claim.event(), fields, claim.atLeast(), claim.atMost(), claim.note(), claim.extras()));
        }
        return fixture.withIntent(fixture.intent().withClaims(claims));
    }

    private static Snapshot change(Snapshot snapshot, UnaryOperator<Intent> change) {
        Intent changed = change.apply(snapshot.fixture().intent());
        try {
            return snapshot.withFixture(snapshot.fixture().withIntent(changed));
        } catch (IllegalArgumentException fieldIsTaken) {
            throw new RefusedEditException("Not done: the level " + fieldIsTaken.getMessage());
        }
    }

    private static <T> List<T> plus(List<T> entries, T entry) {
        return Stream.concat(entries.stream(), Stream.of(entry)).toList();
    }

    private static <T> List<T> replaced(List<T> entries, T old, @Nullable T changed) {
        List<T> result = new ArrayList<>(entries);
        int place = result.indexOf(old);
        if (place < 0) {
            throw new RefusedEditException("Not done: that entry changed meanwhile");
        }
        result.remove(place);
        if (changed != null) {
            result.add(place, changed);
        }
        return result;
    }
}
