package dev.miau.engine.repair;

import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.play.Replay;
import dev.miau.engine.testing.PlainSearch;
import dev.miau.engine.testing.PlainWalk;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the audit should find, by searches with no pruning.
 *
 * @param shortest the length of the shortest win, if one was found
 * @param shorter whether a win beats the route
 * @param refuted the claims that a win breaks, among them that something crumbles
 * @param complete whether all of this was searched to the end
 */
record PlainAudit(OptionalInt shortest, boolean shorter, Set<Claim> refuted, boolean complete) {
    static PlainAudit of(Fixture fixture, int mostStates) {
        return of(fixture.level(), claims(fixture), route(fixture).length(), mostStates);
    }

    static PlainAudit of(Level level, List<Claim> claims, int toBeat, int mostStates) {
        PlainSearch all = new PlainSearch(level, true, mostStates, true);
        OptionalInt shortest = all.first().stream().mapToInt(String::length).findFirst();
        boolean complete = all.complete;
        Set<Claim> refuted = new HashSet<>();
        for (Claim claim : claims) {
            if (claim.equals(Claim.of("crumbled"))) {
                PlainSearch search = new PlainSearch(level, false, mostStates, true);
                complete &= search.complete;
                search.first().ifPresent(win -> refuted.add(claim));
            } else {
                PlainWalk walk = new PlainWalk(level, claim, mostStates);
                complete &= walk.complete;
                Optional.ofNullable(walk.refutation).ifPresent(win -> refuted.add(claim));
            }
        }
        return new PlainAudit(shortest, shortest.orElse(toBeat) < toBeat, refuted, complete);
    }

    static List<Claim> claims(Fixture fixture) {
        boolean crumbles = Replay.of(fixture.level(), route(fixture)).observations().stream()
                .anyMatch(turn -> !turn.crumbled().isEmpty());
        return Stream.concat(
                        Stream.of(Claim.of("crumbled")).filter(any -> crumbles), fixture.intent().claims().stream())
                .toList();
    }

    static Route route(Fixture fixture) {
        return Route.parse(fixture.expected().route());
    }

    boolean findsNothing() {
        return !shorter && refuted.isEmpty();
    }
}
