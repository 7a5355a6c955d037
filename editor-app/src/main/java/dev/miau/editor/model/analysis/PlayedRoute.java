package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Replay;
import dev.miau.engine.play.Turn;
import dev.miau.engine.rules.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A route as it goes on a level, with its rejected moves left out, and what an author would want to know of it. */
final class PlayedRoute {
    private static final int MOST_CHANGES = 8;

    private final List<Move> accepted = new ArrayList<>();
    private final List<String> changes = new ArrayList<>();
    private final Set<Rule> formed = new HashSet<>();
    private final Set<String> pushed = new LinkedHashSet<>();
    private final List<Cell> walkedFrom = new ArrayList<>();
    private final Replay replay;

    /** Plays the route, which may take long. */
    PlayedRoute(Level level, Route route) {
        replay = Replay.of(level, route, this::watch);
    }

    Route route() {
        return new Route(accepted);
    }

    Set<Rule> formed() {
        return formed;
    }

    boolean wins() {
        return replay.end().status() == Status.WON;
    }

    boolean crumbles() {
        return replay.observations().stream().anyMatch(turn -> !turn.crumbled().isEmpty());
    }

    /** Says how it ends, if that is no win. */
    String failure() {
        return replay.firstRejected()
                .filter(turn -> turn.before().status() == Status.PLAYING)
                .map(turn -> "Move " + Phrases.number(turn.before().turn() + 1) + " is now blocked: "
                        + turn.whyRejected().orElseThrow())
                .orElseGet(() -> replay.end().status() == Status.LOST
                        ? "It now loses at move " + Phrases.number(accepted.size())
                        : "It no longer wins");
    }

    List<String> details(@Nullable PlayedRoute expected) {
        List<String> lines = new ArrayList<>();
        int shared = expected == null ? -1 : Arrays.mismatch(accepted.toArray(), expected.accepted.toArray());
        if (shared >= 0 && shared < accepted.size()) {
            lines.add("Leaves expectedRoute at move " + Phrases.number(shared + 1) + ", going "
                    + Phrases.arrow(accepted.get(shared)) + " from " + walkedFrom.get(shared));
        }
        List<String> unusual = expected == null
                ? List.of()
                : pushed.stream().filter(id -> !expected.pushed.contains(id)).toList();
        List<String> usual = pushed.stream().filter(id -> !unusual.contains(id)).toList();
        if (!unusual.isEmpty()) {
            lines.add("Pushes " + Phrases.list(unusual) + ", which expectedRoute leaves alone");
        }
        if (!usual.isEmpty() || pushed.isEmpty()) {
            lines.add("Pushes " + (usual.isEmpty() ? "nothing" : Phrases.list(usual)));
        }
        lines.addAll(
                changes.isEmpty()
                        ? List.of("Forms and breaks no rule")
                        : changes.subList(0, Math.min(changes.size(), MOST_CHANGES)));
        if (changes.size() > MOST_CHANGES) {
            lines.add("and " + Phrases.count(changes.size() - MOST_CHANGES, "more change"));
        }
        return List.copyOf(lines);
    }

    private void watch(Turn turn) {
        Workers.checkCancelled();
        if (!turn.accepted()) {
            return;
        }
        accepted.add(turn.move());
        String move = "Move " + Phrases.number(accepted.size());
        for (Event event : turn.events()) {
            if (event instanceof Event.RuleAdded added) {
                formed.add(added.rule());
                changes.add(move + " forms " + added.rule());
            } else if (event instanceof Event.RuleRemoved removed) {
                changes.add(move + " breaks " + removed.rule());
            } else if (event instanceof Event.Moved moved
                    && !event.cause().things().isEmpty()) {
                pushed.add(moved.id());
            } else if (event instanceof Event.Moved moved && walkedFrom.size() < accepted.size()) {
                walkedFrom.add(moved.from());
            }
        }
    }
}
