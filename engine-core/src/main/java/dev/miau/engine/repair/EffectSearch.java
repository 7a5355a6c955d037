package dev.miau.engine.repair;

import dev.miau.engine.internal.search.Goal;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts one thing in each cell in turn. A win that is found for one cell is replayed for all the others before any of them is searched. */
final class EffectSearch {
    /** Every cell is compared with the level as it is, so that gets more work. */
    private static final int SHARES_OF_BASE = 8;

    private final Fixture fixture;
    private final Thing thing;
    private final boolean replace;
    private final TrialRun run;
    private final RoutePlayer player;
    private final @Nullable Route route;
    private final List<Goal> allClaims;
    private final List<Route> wins = new ArrayList<>();
    private final Variant base = new Variant(Edit.NONE);
    private final Map<Cell, Variant> variants = new LinkedHashMap<>();
    private final Map<Cell, Effect> certain = new HashMap<>();
    private final Set<Cell> breakingRoute = new HashSet<>();

    EffectSearch(
            Fixture fixture,
            Thing thing,
            boolean replace,
            List<Route> known,
            TrialRun run,
            Consumer<Map<Cell, Effect>> watcher) {
        this.fixture = fixture;
        this.thing = thing;
        this.replace = replace;
        this.run = run;
        player = new RoutePlayer(fixture.level(), List.of(thing));
        route = Judge.wins(fixture)
                ? Route.parse(Objects.requireNonNull(fixture.expected().route()))
                : null;
        allClaims = Judge.claimGoals(fixture, route != null && player.crumbles(route));
        Stream.concat(Stream.ofNullable(route), known.stream()).forEach(wins::add);
        run.onProgress(() -> watcher.accept(result()));
    }

    Map<Cell, Effect> find() {
        listCells();
        boolean more = true;
        for (long work = TrialRun.LEAST_WORK; more && run.goesOn(); work *= TrialRun.GROWTH) {
            int claimsBefore = claims().size();
            more = search(base, SHARES_OF_BASE * work);
            // Where no win is known yet the cell is still blank, and most likely to matter.
            for (Cell cell : variants.keySet().stream()
                    .sorted(Comparator.comparing(it -> !breakingRoute.contains(it)))
                    .toList()) {
                more |= run.goesOn() && search(Objects.requireNonNull(variants.get(cell)), work);
            }
            more |= claims().size() < claimsBefore;
        }
        return result();
    }

    private void listCells() {
        Level level = fixture.level();
        Irrelevance irrelevance = new Irrelevance(fixture);
        Map<Cell, List<Thing>> byCell = level.things().stream().collect(Collectors.groupingBy(Thing::cell));
        boolean sinksAtStart = player.on(Edit.NONE).sinksAtStart();
        replay(base);
        for (int index = 0; index < level.width() * level.height() && run.goesOn(); index++) {
            Cell cell = new Cell(index % level.width(), index / level.width());
            Edit edit = editAt(cell, byCell.getOrDefault(cell, List.of()));
            if (!sinksAtStart && player.on(edit).sinksAtStart()) {
                certain.put(cell, new Effect(Effect.Kind.NOT_ALLOWED, 0, true, false, null));
            } else if (irrelevance.isProven(edit)) {
                certain.put(cell, new Effect(Effect.Kind.SAME, 0, true, false, null));
            } else {
                if (route != null && player.on(edit).win(route) != route.length()) {
                    breakingRoute.add(cell);
                }
                Variant variant = new Variant(edit);
                replay(variant);
                variants.put(cell, variant);
            }
        }
    }

    /** A cell that has the thing's like does not get another. */
    private Edit editAt(Cell cell, List<Thing> there) {
        Predicate<Thing> isLike =
                other -> other.kind() == thing.kind() && other.name().equals(thing.name());
        List<Step> steps = new ArrayList<>();
        there.stream()
                .filter(other -> replace && !isLike.test(other))
                .forEach(other -> steps.add(new Step.Remove(other)));
        if (there.stream().noneMatch(isLike)) {
            steps.add(new Step.Add(thing.withCell(cell)));
        }
        return new Edit(steps);
    }

    /** Returns whether more work could settle more of it. */
    private boolean search(Variant variant, long work) {
        replay(variant);
        if (isWorthSearching(variant)) {
            variant.search(fixture, claims(), run, work, wins::add);
            base.replay(wins, allClaims, player);
            variant.replay(wins, allClaims, player);
        }
        return isWorthSearching(variant);
    }

    private void replay(Variant variant) {
        variant.replay(wins, allClaims, player);
        Plan plan = base.plan(player);
        if (plan != null) {
            variant.walk(plan, allClaims, player);
        }
    }

    private boolean isWorthSearching(Variant variant) {
        List<Goal> claims = claims();
        // A broken claim is all that is told of a cell, unless the level turns out to break it too.
        return variant.canGoOn(claims) && claims.stream().noneMatch(variant::isRefuted);
    }

    private List<Goal> claims() {
        return allClaims.stream().filter(claim -> !base.isRefuted(claim)).toList();
    }

    private Map<Cell, Effect> result() {
        Map<Cell, Effect> effects = new TreeMap<>(certain);
        List<Goal> claims = claims();
        variants.forEach(
                (cell, variant) -> effects.put(cell, variant.comparedWith(base, claims, breakingRoute.contains(cell))));
        return Collections.unmodifiableMap(effects);
    }
}
