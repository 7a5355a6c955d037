package dev.miau.engine.repair;

import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.solve.Solution;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for repairs. The known shortcuts are replayed on every edit, and only one that closes them all is searched. What that search finds
 * joins them, and so rules out its like.
 *
 * <p>A proof may take any amount of work, so the edits are searched in rounds with ever more. The cheapest gets most, and one that is much
 * like an earlier one least.
 */
final class RepairSearch {
    private static final int WANTED = 5;
    private static final long WORK_OF_FIRST_ROUND = 4 * TrialRun.LEAST_WORK;

    /** Once one is proven, the others get as much work again, and at least this. */
    private static final long LEAST_WORK_FOR_OTHERS = 600_000;

    private static final int WORK_OF_A_PAIR = 100;
    private static final int MOST_WAITING = 5_000;

    /** A candidate and its audit. */
    private record Entry(Candidate candidate, Proof proof) {
        Edit edit() {
            return candidate.edit();
        }
    }

    private final SingleEdits singles;
    private final Judge judge;
    private final EditCosts costs;
    private final TrialRun run;
    private final Consumer<Repairs> watcher;
    private final List<Entry> proven = new ArrayList<>();
    private final List<Entry> waiting = new ArrayList<>();
    private List<Step> steps = List.of();
    private Iterator<Candidate> unlisted = Collections.emptyIterator();
    private @Nullable EditPairs pairs;
    private Repairs.Need need = Repairs.Need.UNKNOWN;
    private long lastWork = Long.MAX_VALUE;
    private int singlesTried;
    private int pairsTried;
    private int searched;

    RepairSearch(Fixture fixture, List<Route> known, TrialRun run, Consumer<Repairs> watcher) {
        singles = new SingleEdits(fixture.level());
        judge = new Judge(fixture, singles.spares(), known);
        costs = new EditCosts(singles, judge);
        this.run = run;
        this.watcher = watcher;
        run.onProgress(() -> watcher.accept(result(null)));
    }

    Repairs find() {
        audit();
        if (need == Repairs.Need.REPAIR) {
            steps = singles.list(Stream.concat(
                            Stream.of(judge.route()), judge.openNow().stream().map(Shortcut::route))
                    .toList());
            unlisted = candidates(true).iterator();
            boolean more = true;
            for (long work = WORK_OF_FIRST_ROUND; more && goesOn(); work *= TrialRun.GROWTH) {
                more = round(work);
            }
        }
        boolean settled = need == Repairs.Need.NONE
                || !proven.isEmpty()
                || (need == Repairs.Need.REPAIR && waiting.isEmpty() && run.goesOn());
        return result(settled ? null : run.limit());
    }

    private void audit() {
        // The route itself may break a claim.
        judge.learn(judge.route(), Edit.NONE);
        Proof proof = new Proof(Edit.NONE, judge);
        for (long work = WORK_OF_FIRST_ROUND;
                judge.openShortcut(Edit.NONE) == null && proof.canGoOn() && run.goesOn();
                work *= TrialRun.GROWTH) {
            proof.search(run, work);
        }
        need = judge.openShortcut(Edit.NONE) != null
                ? Repairs.Need.REPAIR
                : proof.isComplete() ? Repairs.Need.NONE : Repairs.Need.UNKNOWN;
        judge.shortcuts().removeIf(route -> route.equals(judge.route()) && judge.closes(Edit.NONE, route));
    }

    /** Returns the single edits that keep the routes, the cheapest first. */
    private List<Candidate> candidates(boolean closingAll) {
        List<Candidate> kept = new ArrayList<>();
        for (int i = 0; i < steps.size() && run.goesOn(); i++) {
            Edit edit = new Edit(List.of(steps.get(i)));
            singlesTried = Math.max(singlesTried, i + 1);
            if ((!closingAll || judge.openShortcut(edit) == null) && judge.keepsRoutes(edit)) {
                kept.add(new Candidate(edit, costs.of(edit)));
            }
        }
        kept.sort(Candidate.CHEAPEST_FIRST);
        return kept;
    }

    private boolean goesOn() {
        return run.goesOn() && proven.size() < WANTED && work() < lastWork;
    }

    private long work() {
        return run.work() + (long) WORK_OF_A_PAIR * pairsTried;
    }

    /** Returns whether another round could settle more. */
    private boolean round(long work) {
        List<Edit> ideas = new ArrayList<>();
        List<Integer> variants = new ArrayList<>();
        int place = 0;
        while (goesOn() && work / (ideas.size() + 1) >= TrialRun.LEAST_WORK && (place < waiting.size() || listNext())) {
            Entry entry = waiting.get(place);
            int idea = 0;
            while (idea < ideas.size() && !EditCosts.areAlike(entry.edit(), ideas.get(idea))) {
                idea++;
            }
            long share = work / (idea + 1) / (idea < ideas.size() ? variants.get(idea) + 1 : 1);
            if (isSettledWith(entry, share)) {
                waiting.remove(place);
            } else if (idea < ideas.size()) {
                variants.set(idea, variants.get(idea) + 1);
                place++;
            } else {
                ideas.add(entry.edit());
                variants.add(1);
                place++;
            }
        }
        return work < Long.MAX_VALUE / TrialRun.GROWTH
                && waiting.stream().anyMatch(entry -> entry.proof.canGoOn())
                && !isPastLimits();
    }

    /** Where the solver's limits have ended the best few, the many that are like them would fare no better. */
    private boolean isPastLimits() {
        return waiting.stream().filter(entry -> !entry.proof.canGoOn()).count() >= 4 * WANTED;
    }

    /** Returns whether it has been proven, refuted, or made needless by one like it. */
    private boolean isSettledWith(Entry entry, long work) {
        if (proven.stream()
                .anyMatch(other -> other.candidate.cost() <= entry.candidate.cost()
                        && EditCosts.areAlike(entry.edit(), other.edit()))) {
            return true;
        }
        if (work < TrialRun.LEAST_WORK || work < 2 * entry.proof.workGiven()) {
            return false;
        }
        if (judge.openShortcut(entry.edit()) != null) {
            return true;
        }
        searched += entry.proof.workGiven() == 0 ? 1 : 0;
        if (entry.proof.search(run, work) != null) {
            return true;
        }
        if (entry.proof.isComplete()) {
            lastWork = Math.min(lastWork, work() + Math.max(work(), LEAST_WORK_FOR_OTHERS));
            proven.removeIf(other -> EditCosts.areAlike(other.edit(), entry.edit()));
            proven.add(entry);
            watcher.accept(result(null));
        }
        return entry.proof.isComplete();
    }

    /** Adds the next edit that closes all that is known, and returns whether there was one. Pairs come only once every single edit has failed. */
    private boolean listNext() {
        while (waiting.size() < MOST_WAITING && goesOn()) {
            Candidate next = unlisted.hasNext() ? unlisted.next() : null;
            if (next == null && pairs == null && waiting.isEmpty() && proven.isEmpty()) {
                pairs = new EditPairs(candidates(false), judge, run);
            }
            Edit edit = next != null ? next.edit() : pairs == null ? null : pairs.next();
            if (edit == null) {
                return false;
            }
            pairsTried += next == null ? 1 : 0;
            if (judge.openShortcut(edit) == null && (next != null || judge.keepsRoutes(edit))) {
                waiting.add(
                        new Entry(next != null ? next : new Candidate(edit, costs.of(edit)), new Proof(edit, judge)));
                return true;
            }
        }
        return false;
    }

    private Repairs result(Solution.@Nullable Limit limit) {
        List<Repair> found = new ArrayList<>();
        Comparator<Entry> byCost = Comparator.comparing(Entry::candidate, Candidate.CHEAPEST_FIRST);
        proven.stream().sorted(byCost).forEach(entry -> found.add(new Repair(entry.edit(), true)));
        for (Entry entry : waiting.stream()
                .filter(it -> it.proof.workGiven() > 0)
                .sorted(byCost)
                .toList()) {
            if (found.size() < WANTED
                    && found.stream().noneMatch(other -> EditCosts.areAlike(entry.edit(), other.edit()))
                    && judge.openShortcut(entry.edit()) == null) {
                found.add(new Repair(entry.edit(), false));
            }
        }
        return new Repairs(
                need,
                true,
                found,
                judge.openNow(),
                new Repairs.Tried(
                        singlesTried, pairsTried, searched, judge.shortcuts().size()),
                limit);
    }
}
