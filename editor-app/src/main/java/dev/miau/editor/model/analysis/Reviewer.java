package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.text.ClaimText;
import dev.miau.editor.text.SearchText;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Route;
import dev.miau.engine.play.Replay;
import dev.miau.engine.solve.Audit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Replays every route that is known on a level, and judges each against the expected route and the claims. */
final class Reviewer {
    private static final int MOST_CLOSED = 5;
    private static final int MOST_CARRIED = 12;

    private final Fixture fixture;
    private final List<Claim> claims;
    private final int movesToBeat;
    private final @Nullable PlayedRoute expected;
    private final Map<Route, PlayedRoute> played = new HashMap<>();
    private final Map<Route, List<String>> offences = new HashMap<>();
    private final Map<Route, Finding> findings = new LinkedHashMap<>();
    private SearchFacts facts;

    private Reviewer(Fixture fixture, SearchFacts facts) {
        this.fixture = fixture;
        this.facts = facts;
        claims = fixture.intent().claims().stream()
                .limit(Limits.CLAIMS)
                .filter(claim -> claim.fault().isEmpty())
                .toList();
        movesToBeat = Audit.movesToBeat(fixture).orElse(0);
        expected = movesToBeat == 0
                ? null
                : play(Route.parse(Objects.requireNonNull(fixture.expected().route())));
    }

    /** Takes a fixture that can be played, and the findings from before its last edit. It may take long. */
    static LevelReview review(Fixture fixture, SearchFacts facts, List<Finding> earlier) {
        return new Reviewer(fixture, facts)
                .review(earlier.stream().limit(MOST_CARRIED).toList());
    }

    static JudgedWins judge(Fixture fixture, List<Route> wins) {
        Reviewer reviewer = new Reviewer(fixture, SearchFacts.NONE);
        wins.stream().distinct().sorted(Comparator.comparingInt(Route::length)).forEach(win -> reviewer.add(win, ""));
        return new JudgedWins(
                reviewer.findings.values().stream().filter(Finding::isOpen).toList(), reviewer.facts);
    }

    /** Returns the claims that a search should answer: the author's, and that something crumbles if it does on the expected route. */
    static List<Claim> questions(Fixture fixture) {
        Reviewer reviewer = new Reviewer(fixture, SearchFacts.NONE);
        return reviewer.expectsCrumble()
                ? Stream.concat(Stream.of(SearchFacts.CRUMBLES), reviewer.claims.stream())
                        .toList()
                : reviewer.claims;
    }

    private LevelReview review(List<Finding> earlier) {
        Stream.of(
                        Stream.ofNullable(expected).map(PlayedRoute::route),
                        fixture.intent().otherRoutes().stream()
                                .filter(other -> other.fault().isEmpty())
                                .limit(MOST_CARRIED)
                                .map(other -> Route.parse(other.route())),
                        earlier.stream().map(Finding::route),
                        Stream.ofNullable(facts.best()),
                        facts.ways().stream().map(Audit.Way::route))
                .flatMap(routes -> routes)
                .toList()
                .forEach(this::offences);
        earlier.forEach(this::carry);
        if (facts.best() != null) {
            add(facts.best(), facts.isBestProven() ? "The shortest win" : "The shortest win found");
        }
        facts.refutation(SearchFacts.CRUMBLES).ifPresent(route -> add(route, "Nothing crumbles"));
        claims.forEach(claim -> facts.refutation(claim).ifPresent(route -> add(route, "")));
        facts.ways().forEach(way -> add(way.route(), SearchText.way(way)));
        List<Finding> shown = new ArrayList<>(findings.values().stream()
                .filter(Finding::isOpen)
                .sorted(Comparator.comparing(Finding::state))
                .toList());
        findings.values().stream()
                .filter(it -> it.state() == Finding.State.CLOSED)
                .limit(MOST_CLOSED)
                .forEach(shown::add);
        findings.values().stream()
                .filter(it -> it.state() == Finding.State.HARMLESS)
                .forEach(shown::add);
        boolean wins = expected != null && expected.wins();
        return new LevelReview(
                fixture,
                facts,
                LevelVerdict.of(facts, fixture, movesToBeat, wins, expectsCrumble()),
                List.copyOf(shown),
                expected == null ? Set.of() : expected.formed(),
                wins
                        ? TurningPoint.of(
                                fixture.level(),
                                Objects.requireNonNull(expected).route())
                        : List.of());
    }

    private boolean expectsCrumble() {
        return expected != null && expected.crumbles();
    }

    /** Returns each way in which a route gets round the author. What it shows of the level joins the facts. */
    private List<String> offences(Route route) {
        return offences.computeIfAbsent(route, any -> {
            PlayedRoute play = play(route);
            if (!play.wins()) {
                return List.of();
            }
            List<String> found = new ArrayList<>();
            facts = facts.plus(SearchFacts.ofWin(play.route(), 0));
            if (play.route().length() < movesToBeat) {
                found.add("Shorter than expectedRoute");
            }
            if (expectsCrumble() && !play.crumbles()) {
                facts = facts.plus(SearchFacts.ofClaim(SearchFacts.CRUMBLES, play.route()));
                found.add("Nothing crumbles");
            }
            for (Claim claim : claims) {
                Workers.checkCancelled();
                if (!claim.allows(
                        Replay.matches(fixture.level(), play.route(), claim).size())) {
                    facts = facts.plus(SearchFacts.ofClaim(claim, play.route()));
                    found.add("Refutes “" + ClaimText.of(claim) + "”");
                }
            }
            return found;
        });
    }

    private void carry(Finding old) {
        PlayedRoute play = play(old.route());
        List<String> open = offences(old.route());
        if (!open.isEmpty()) {
            findings.putIfAbsent(
                    play.route(),
                    new Finding(
                            String.join(" · ", open), play.route(), Finding.State.STILL_OPEN, play.details(expected)));
        } else if (!play.wins() || expected == null || !play.route().equals(expected.route())) {
            String why = play.wins() ? "It still wins, and no longer gets round anything" : play.failure();
            findings.putIfAbsent(
                    old.route(), new Finding(old.title(), old.route(), Finding.State.CLOSED, List.of(why)));
        }
    }

    /** A route that answers several questions is shown once. The title is for one that gets round nothing. */
    private void add(Route route, String title) {
        List<String> open = offences(route);
        Finding known = findings.get(route);
        if (!open.isEmpty()) {
            findings.putIfAbsent(
                    route,
                    new Finding(
                            String.join(" · ", open),
                            route,
                            Finding.State.OPEN,
                            play(route).details(expected)));
        } else if (known == null || known.state() == Finding.State.HARMLESS) {
            findings.put(
                    route,
                    new Finding(
                            known == null ? title : known.title() + " · " + title,
                            route,
                            Finding.State.HARMLESS,
                            play(route).details(expected)));
        }
    }

    private PlayedRoute play(Route route) {
        return played.computeIfAbsent(route, any -> new PlayedRoute(fixture.level(), route));
    }
}
