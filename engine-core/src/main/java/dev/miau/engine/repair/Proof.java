package dev.miau.engine.repair;

import dev.miau.engine.internal.search.Goal;
import dev.miau.engine.internal.search.Search;
import dev.miau.engine.internal.search.SearchResult;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The audit of one edited level, as far as it has got. */
final class Proof {
    private static final long WORK_FOR_LEVEL = 64 * TrialRun.LEAST_WORK;

    private final Edit edit;
    private final Judge judge;
    private final Set<Goal> ruledOut = new HashSet<>();
    private final Set<Goal> exhausted = new HashSet<>();
    private long workGiven;

    Proof(Edit edit, Judge judge) {
        this.edit = edit;
        this.judge = judge;
    }

    /** Has the judge ask no more of an edit than the level itself gives, as far as a short search can tell. */
    static void tolerateLevel(Judge judge, TrialRun run) {
        judge.tolerate(judge.route());
        judge.shortcuts().forEach(judge::tolerate);
        new Proof(Edit.NONE, judge).findsNewShortcut(run, WORK_FOR_LEVEL);
    }

    Edit edit() {
        return edit;
    }

    long workGiven() {
        return workGiven;
    }

    boolean isComplete() {
        return ruledOut.containsAll(judge.goals());
    }

    /** Returns whether more work could still settle something. */
    boolean canGoOn() {
        return judge.goals().stream().anyMatch(this::isOpen);
    }

    /** Gives each open question so much work. Returns the first shortcut found, which the judge then knows. */
    @Nullable
    Route search(TrialRun run, long work) {
        workGiven = work;
        Route walked = judge.otherWalks(edit);
        if (walked != null) {
            return walked;
        }
        Level level = edit.levelOf(judge.fixture());
        for (Goal goal : judge.goals()) {
            if (!isOpen(goal) || !run.goesOn()) {
                continue;
            }
            SearchResult result = run.search(level, goal, Search.Aim.CHECK, judge.route(), work);
            Route found = result.route();
            if (found != null) {
                if (!judge.player().on(edit).meets(found, goal)) {
                    throw new IllegalStateException(
                            level.id() + ": the search found " + found + ", which play refutes");
                }
                judge.learn(found, edit);
                judge.putFirst(goal);
                return found;
            }
            if (TrialRun.provesNone(result)) {
                ruledOut.add(goal);
            } else if (TrialRun.isExhausted(result)) {
                exhausted.add(goal);
            }
        }
        return null;
    }

    /** Does the same, passing over the shortcuts that the level has without the edit too. Returns whether it found another. */
    boolean findsNewShortcut(TrialRun run, long work) {
        for (Route found = search(run, work); found != null; found = search(run, work)) {
            if (!judge.tolerate(found) || judge.openShortcut(edit) != null) {
                return true;
            }
        }
        return false;
    }

    private boolean isOpen(Goal goal) {
        return !ruledOut.contains(goal) && !exhausted.contains(goal);
    }
}
