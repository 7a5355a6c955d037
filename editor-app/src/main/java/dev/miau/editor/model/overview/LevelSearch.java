package dev.miau.editor.model.overview;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.analysis.CheckSummary;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Signal;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.query.LevelQuery;
import dev.miau.editor.model.query.QueryException;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.level.World;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One query, run in the background against the open world, and again whenever that changes. */
public final class LevelSearch {
    private record Found(LevelQuery query, Set<Integer> keys, int unchecked) {}

    private final Workspace work;
    private final Workers.Lane lane;
    private final Signal changed = new Signal();
    private String text = "";
    private String mistake = "";
    private @Nullable LevelQuery query;
    private @Nullable Found found;
    private @Nullable World world;
    private boolean again;

    public LevelSearch(Workspace work) {
        this.work = work;
        lane = work.workers().lane("find levels");
        work.checks().changed().listen(this::searchAgain);
        work.document().changed().listen(() -> {
            if (!Identity.same(world, work.now().world())) {
                searchAgain();
            }
        });
        work.document().opened().listen(() -> setText(""));
    }

    public Signal changed() {
        return changed;
    }

    public String text() {
        return text;
    }

    /** Returns why the text is no query, or nothing. The last good query then stays in force. */
    public String mistake() {
        return mistake;
    }

    public void setText(String typed) {
        if (typed.equals(text)) {
            return;
        }
        text = typed;
        mistake = "";
        try {
            query = typed.isBlank() ? null : LevelQuery.parse(typed);
            lane.cancel();
            found = query == null ? null : found;
            searchAgain();
        } catch (QueryException wrong) {
            mistake = Phrases.capital(String.valueOf(wrong.getMessage()));
        }
        changed.fire();
    }

    /** Returns whether a query narrows the levels. */
    public boolean isActive() {
        return found != null;
    }

    /** Returns whether the levels found are still those of an earlier query. */
    public boolean isOutdated() {
        return query != null && (found == null || !Identity.same(found.query(), query));
    }

    /** Returns "11 of 56 levels", or with no query "56 levels". */
    public String tally() {
        String all = Phrases.count(work.now().keys().size(), "level");
        return found == null
                ? all
                : Phrases.number(found.keys().size()) + " of " + all
                        + (found.unchecked() == 0 ? "" : ", " + Phrases.number(found.unchecked()) + " still to search");
    }

    /** Returns the keys of the levels that match, in the file's order. */
    public List<Integer> keys() {
        return found == null
                ? work.now().keys()
                : work.now().keys().stream().filter(found.keys()::contains).toList();
    }

    /** A search under way is left to finish, or a stream of checks would keep every one from its end. */
    private void searchAgain() {
        Snapshot now = work.now();
        LevelQuery asked = query;
        world = now.world();
        again = lane.isBusy();
        if (asked == null || again) {
            return;
        }
        List<Optional<CheckSummary>> checks =
                now.keys().stream().map(work.checks()::latest).toList();
        lane.run(() -> search(asked, now, checks), result -> {
            found = result;
            if (again) {
                searchAgain();
            }
            changed.fire();
        });
    }

    private static Found search(LevelQuery query, Snapshot snapshot, List<Optional<CheckSummary>> checks) {
        Set<Integer> keys = new HashSet<>();
        int unchecked = 0;
        for (int place = 0; place < checks.size(); place++) {
            Workers.checkCancelled();
            CheckSummary check = checks.get(place).orElse(null);
            if (check == null) {
                unchecked++;
            } else if (query.matches(snapshot.world().fixtures().get(place), check.profile())) {
                keys.add(snapshot.keys().get(place));
            }
        }
        return new Found(query, keys, unchecked);
    }
}
