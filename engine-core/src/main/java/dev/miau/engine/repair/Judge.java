package dev.miau.engine.repair;

import dev.miau.engine.internal.search.Goal;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.OtherRoute;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds edits against what a fixture expects, by replaying routes alone: its own, and every shortcut that is known. */
final class Judge {
    private final Fixture fixture;
    private final Route route;
    private final RoutePlayer player;
    private final boolean crumbles;
    private final boolean sinksAtStart;
    private final Map<OtherRoute, Route> otherRoutes = new LinkedHashMap<>();
    private final List<Claim> soundClaims;

    /** What the route itself must not be, even where some other win is. */
    private final List<Goal> barredToRoute;

    /** The wins that must not exist: the questions of the audit. */
    private final List<Goal> goals = new ArrayList<>();

    /** The one that was open last comes first, since the next edit is much like the last. */
    private final List<Route> shortcuts = new ArrayList<>();

    /** Those of the expected route and of the shortcuts, the latest first. */
    private final List<Plan> plans = new ArrayList<>();

    private boolean lenient;

    /** Takes a fixture whose route {@link #wins}, and the things that an edit may add. */
    Judge(Fixture fixture, List<Thing> spares, List<Route> known) {
        this.fixture = fixture;
        route = Route.parse(Objects.requireNonNull(fixture.expected().route()));
        player = new RoutePlayer(fixture.level(), spares);
        crumbles = player.crumbles(route);
        sinksAtStart = player.sinksAtStart();
        goals.add(Goal.within(route.length() - 1));
        barredToRoute = new ArrayList<>(claimGoals(fixture, crumbles));
        goals.addAll(barredToRoute);
        soundClaims = claims(fixture)
                .filter(claim -> claim.doubt(fixture.level()).isEmpty())
                .toList();
        plans.add(Plan.of(route, player));
        known.forEach(shortcut -> learn(shortcut, Edit.NONE));
        for (OtherRoute other : fixture.intent().otherRoutes()) {
            if (other.fault().isEmpty()) {
                Route moves = Route.parse(other.route());
                learn(moves, Edit.NONE);
                if (other.allows(player.end(moves))) {
                    otherRoutes.put(other, moves);
                }
            }
        }
    }

    /** Returns whether a fixture has a route that wins on its last move, with none rejected. */
    static boolean wins(Fixture fixture) {
        String letters = fixture.expected().route();
        if (letters == null) {
            return false;
        }
        Route route = Route.parse(letters);
        return new RoutePlayer(fixture.level(), List.of()).win(route) == route.length();
    }

    /** Returns the wins that would refute a claim, or skip the crumbling. */
    static List<Goal> claimGoals(Fixture fixture, boolean crumbles) {
        return Stream.concat(
                        crumbles ? Stream.of(Goal.NO_CRUMBLE) : Stream.empty(),
                        claims(fixture).map(Goal::refuting))
                .distinct()
                .toList();
    }

    Fixture fixture() {
        return fixture;
    }

    Route route() {
        return route;
    }

    RoutePlayer player() {
        return player;
    }

    List<Goal> goals() {
        return List.copyOf(goals);
    }

    /** The list changes as shortcuts are learnt and tried. */
    List<Route> shortcuts() {
        return shortcuts;
    }

    /** Takes the edit after which it was found. */
    void learn(Route shortcut, Edit edit) {
        if (!shortcuts.contains(shortcut)) {
            shortcuts.add(0, shortcut);
        }
        Plan plan = Plan.of(shortcut, player.on(edit));
        if (!plans.contains(plan)) {
            plans.add(0, plan);
        }
    }

    /** Returns a shortcut that does what a known route does by other walks, if there is one. */
    @Nullable
    Route otherWalks(Edit edit) {
        for (Plan plan : plans) {
            Route walked = plan.walk(edit, player);
            if (walked != null && goalMetBy(walked) != null) {
                learn(walked, edit);
                return walked;
            }
        }
        return null;
    }

    /** Makes a goal the first to be searched for, since the next edit is likely to fail as the last did. */
    void putFirst(Goal goal) {
        if (goals.remove(goal)) {
            goals.add(0, goal);
        }
    }

    /** Stops asking for what this route shows the level itself to lack. Returns whether that is anything. */
    boolean tolerate(Route win) {
        player.on(Edit.NONE);
        List<Goal> met = goals.stream().filter(goal -> player.meets(win, goal)).toList();
        goals.removeAll(met);
        lenient |= !met.isEmpty();
        if (win.equals(route)) {
            barredToRoute.removeAll(met);
        }
        if (met.stream().anyMatch(goal -> goal.claim() == null)) {
            goals.add(Goal.within(player.win(win) - 1));
        }
        return !met.isEmpty();
    }

    /** Returns whether it has stopped asking for something. */
    boolean isLenient() {
        return lenient;
    }

    /** Returns a known shortcut that is open after an edit, if there is one. */
    @Nullable
    Shortcut openShortcut(Edit edit) {
        player.on(edit);
        for (int i = 0; i < shortcuts.size(); i++) {
            Route known = shortcuts.get(i);
            Goal goal = goalMetBy(known);
            if (goal != null) {
                shortcuts.add(0, shortcuts.remove(i));
                return new Shortcut(known, goal.claim());
            }
        }
        return null;
    }

    /** Does the same, with the route as it is played there. */
    @Nullable
    Shortcut playedShortcut(Edit edit) {
        Shortcut open = openShortcut(edit);
        return open == null ? null : new Shortcut(player.accepted(open.route()), open.claim());
    }

    /** Returns every known shortcut that is open on the level as it is, the shortest first. */
    List<Shortcut> openNow() {
        player.on(Edit.NONE);
        return shortcuts.stream()
                .flatMap(known -> Stream.ofNullable(goalMetBy(known))
                        .map(goal -> new Shortcut(player.accepted(known), goal.claim())))
                .distinct()
                .sorted(Comparator.comparingInt((Shortcut it) -> it.route().length())
                        .thenComparing(it -> it.route().toString()))
                .toList();
    }

    boolean closes(Edit edit, Route shortcut) {
        player.on(edit);
        return goalMetBy(shortcut) == null;
    }

    /** Returns what an edit does to the expected route that it must not, if anything. */
    @Nullable
    String faultOfRoute(Edit edit) {
        int won = player.on(edit).win(route);
        if (won != route.length()) {
            return won != RoutePlayer.NO_WIN && won + 1 == player.firstRejected()
                    ? "the route wins before its end"
                    : player.firstRejected() > 0
                            ? "the route breaks at move " + player.firstRejected()
                            : "the route does not win";
        }
        if (player.crumbles(route) != crumbles) {
            return crumbles ? "nothing crumbles on the route" : "something crumbles on the route";
        }
        if (barredToRoute.stream().anyMatch(goal -> player.meets(route, goal))) {
            return "the route breaks a claim";
        }
        return !sinksAtStart && player.sinksAtStart() ? "a SINK object shares its cell" : null;
    }

    /** Returns what else an edit spoils, besides opening shortcuts, if anything. */
    @Nullable
    String otherFault(Edit edit) {
        player.on(edit);
        for (Map.Entry<OtherRoute, Route> other : otherRoutes.entrySet()) {
            if (!other.getKey().allows(player.end(other.getValue()))) {
                return "one of otherRoutes ends otherwise";
            }
        }
        if (soundClaims.isEmpty()
                || edit.steps().stream().allMatch(step -> step instanceof Step.Add || step instanceof Step.Shift)) {
            return null;
        }
        // A claim about a thing that is gone would hold for no good reason.
        Level level = edit.levelOf(fixture);
        return soundClaims.stream().anyMatch(claim -> claim.doubt(level).isPresent())
                ? "a claim names what is gone"
                : null;
    }

    boolean keepsRoutes(Edit edit) {
        return faultOfRoute(edit) == null && otherFault(edit) == null;
    }

    private @Nullable Goal goalMetBy(Route known) {
        int won = player.win(known);
        for (int i = 0; won != RoutePlayer.NO_WIN && i < goals.size(); i++) {
            Goal goal = goals.get(i);
            if (goal.claim() == null ? won <= goal.longest() : player.meets(known, goal)) {
                return goal;
            }
        }
        return null;
    }

    private static Stream<Claim> claims(Fixture fixture) {
        return fixture.intent().claims().stream()
                .limit(Limits.CLAIMS)
                .filter(claim -> claim.fault().isEmpty());
    }
}
