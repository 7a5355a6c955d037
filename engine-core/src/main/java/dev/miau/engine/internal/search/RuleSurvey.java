package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.RuleSet;
import dev.miau.engine.internal.turn.RuleDiff;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Walks a level's positions, the nearest first, and notes the first move that adds and that removes each rule. */
public final class RuleSurvey {
    /**
     * What a survey saw.
     *
     * @param routes by claim that a rule is added or removed, the shortest route found whose last move does that
     * @param settled every such move within this many of the start was seen
     * @param search how it ended: {@code NO_WIN} if nothing is left to find
     */
    public record Result(Map<Claim, Route> routes, int settled, SearchResult search) {}

    private record Sighting(int node, int depth) {}

    private static final int NODES_A_CHECK = 64;
    private static final IntList NO_FEATURES = new IntList();

    private final SearchSpace space;
    private final SearchBoard searchBoard;
    private final Goal goal;
    private final Predicate<Set<Claim>> isAll;
    private final PositionStore store = new PositionStore();
    private final NodeQueue queue = new NodeQueue();
    private final Successors scratch = new Successors();

    /** By twice the rule's number, plus one if it is added. */
    private final Map<Integer, Sighting> sightings = new TreeMap<>();

    private final Set<Claim> seen = new HashSet<>();
    private int enoughDepth = Limits.MOVES;

    private RuleSurvey(SearchSpace space, Goal goal, Predicate<Set<Claim>> isAll) {
        this.space = space;
        this.goal = goal;
        this.isAll = isAll;
        searchBoard = space.searchBoard();
    }

    /** It ends early once it has seen what {@code isAll} takes for all there is to see. */
    public static Result run(Level level, Predicate<Set<Claim>> isAll, SearchLimits limits) {
        Goal goal = Goal.reaching(Claim.of("ruleAdded"));
        try (SearchSpace space = new SearchSpace(level, goal, null, limits)) {
            return new RuleSurvey(space, goal, isAll).run();
        } catch (OutOfMemoryError full) {
            return new Result(Map.of(), 0, new SearchResult(SearchResult.End.MEMORY, null, 0, 0, 0, 0));
        }
    }

    private Result run() {
        if (searchBoard.referee().status() == Status.PLAYING) {
            queue.add(0, PositionStore.START);
        }
        int depth = 0;
        for (int taken = 1; !queue.isEmpty() && queue.lowest() < enoughDepth && !space.isStopped(); taken++) {
            depth = queue.lowest();
            int node = queue.remove();
            if (store.markExpanded(node)) {
                expand(node, depth);
            }
            if (taken % Math.min(NODES_A_CHECK, space.largestBatch()) == 0) {
                space.check(store.bytes() + queue.bytes(), 0);
            }
        }
        Map<Claim, Route> routes = new LinkedHashMap<>();
        sightings.forEach((event, sighting) -> routes.put(
                claim(event), space.routeThrough(store.pathTo(sighting.node), store, board -> happens(event))));
        SearchResult.End end = Objects.requireNonNullElse(space.limitChecker().limit(), SearchResult.End.NO_WIN);
        return new Result(
                routes,
                space.isStopped() ? depth : Limits.MOVES,
                new SearchResult(end, null, 0, space.states(), space.work(), store.bytes()));
    }

    private void expand(int node, int depth) {
        searchBoard.goTo(store, node);
        WalkMap walks = searchBoard.findExits(store.movesToTry(node), Integer.MAX_VALUE);
        RuleDiff changes = searchBoard.tracker().counter().ruleDiff();
        for (int i = 0; i < walks.exits().size(); i++) {
            int exit = walks.exits().get(i);
            if (searchBoard.play(exit)) {
                int further = depth + walks.length(exit);
                note(changes.added(), 1, node, further);
                note(changes.removed(), 0, node, further);
                if (goal.goesOn(searchBoard)) {
                    keep(node, further, searchBoard.needlessAfter(WalkMap.move(exit)));
                }
                searchBoard.takeBack();
            }
        }
    }

    private void keep(int parent, int depth, int needlessMoves) {
        scratch.clear();
        int known = scratch.propose(searchBoard.position(), store);
        if (known == PositionStore.NONE || depth < store.depth(known)) {
            scratch.keep(parent, depth, RoutePrefix.FIRST, 0, needlessMoves, NO_FEATURES);
            int node = space.keep(scratch, 0, store);
            if (node != PositionStore.NONE) {
                queue.add(depth, node);
            }
        }
    }

    private void note(IntList rules, int added, int node, int depth) {
        for (int i = 0; i < rules.size(); i++) {
            int event = rules.get(i) * 2 + added;
            Sighting earlier = sightings.get(event);
            if (earlier == null || depth < earlier.depth) {
                sightings.put(event, new Sighting(node, depth));
            }
            if (earlier == null && seen.add(claim(event)) && isAll.test(seen)) {
                enoughDepth = sightings.values().stream()
                        .mapToInt(Sighting::depth)
                        .max()
                        .orElseThrow();
            }
        }
    }

    private boolean happens(int event) {
        RuleDiff changes = searchBoard.tracker().counter().ruleDiff();
        return Arrays.stream((event % 2 == 1 ? changes.added() : changes.removed()).toArray())
                .anyMatch(rule -> rule == event / 2);
    }

    private Claim claim(int event) {
        return Claim.of(event % 2 == 1 ? "ruleAdded" : "ruleRemoved")
                .with(
                        Claim.Field.RULE,
                        RuleSet.text(searchBoard.referee().board().symbols(), event / 2));
    }
}
