package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.analysis.DeadEndSearch.DeadEnd;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Signal;
import dev.miau.editor.model.playtest.PlayCursor;
import dev.miau.editor.model.playtest.Playtest;
import dev.miau.editor.model.playtest.RouteTimeline;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the move of the playtest after which the level can no longer be won. */
public final class DeadEndFinder {
    private static final int PAUSE_MILLIS = 150;

    private final Playtest playtest;
    private final SearchRunner solvers;
    private final Workers.Lane lane;
    private final Signal changed = new Signal();
    private @Nullable RouteTimeline timeline;
    private int revision;
    private @Nullable DeadEnd deadEnd;
    private List<Move> toDeadEnd = List.of();
    private boolean on;

    DeadEndFinder(Document document, Playtest playtest, Workers workers, SearchRunner solvers) {
        this.playtest = playtest;
        this.solvers = solvers;
        lane = workers.lane("foresight");
        document.memory().ranShort().listen(lane::cancel);
        playtest.changed().listen(this::follow);
        document.changed().listen(this::follow);
    }

    public Signal changed() {
        return changed;
    }

    /** Returns the move on the timeline, if one is known. A level that could never be won has none. */
    public Optional<DeadEnd> deadEnd() {
        return Optional.ofNullable(deadEnd);
    }

    void setOn(boolean search) {
        on = search;
        follow();
    }

    private void follow() {
        RouteTimeline now = on ? playtest.shown().map(PlayCursor::timeline).orElse(null) : null;
        if (Identity.same(now, timeline) && (now == null || now.revision() == revision)) {
            return;
        }
        boolean sameDeadEnd = deadEnd != null
                && now != null
                && timeline != null
                && Identity.same(now.level(), timeline.level())
                && now.length() >= toDeadEnd.size()
                && now.moves().subList(0, toDeadEnd.size()).equals(toDeadEnd);
        timeline = now;
        revision = now == null ? 0 : now.revision();
        if (sameDeadEnd) {
            return;
        }
        deadEnd = null;
        lane.cancel();
        if (now != null && now.length() > 0) {
            Level level = now.level();
            List<Move> moves = List.copyOf(now.moves().subList(0, now.length()));
            lane.runAfter(PAUSE_MILLIS, () -> find(level, moves), found -> {
                deadEnd = found.orElse(null);
                toDeadEnd = moves.subList(0, found.map(DeadEnd::turn).orElse(0));
                changed.fire();
            });
        }
        changed.fire();
    }

    private Optional<DeadEnd> find(Level level, List<Move> moves) {
        return new DeadEndSearch(level, List.of(), solvers::chance).after(moves) instanceof DeadEnd found
                ? Optional.of(found)
                : Optional.empty();
    }
}
