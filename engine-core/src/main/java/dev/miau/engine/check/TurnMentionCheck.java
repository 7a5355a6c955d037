package dev.miau.engine.check;

import dev.miau.engine.level.Prose;
import dev.miau.engine.level.Route;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Replay;
import dev.miau.engine.play.Turn;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/** Finds the turns that a fixture's prose names and its route no longer bears out. */
final class TurnMentionCheck {
    private static final int MOST_WARNINGS = 20;

    private final BitSet eventful = new BitSet();

    /** A FRAIL mover has no event, and still is worth an author's mention. */
    void watch(Turn turn) {
        if (turn.observation().isPresent() || !turn.events().stream().allMatch(Event.Moved.class::isInstance)) {
            eventful.set(turn.after().turn());
        }
    }

    List<Problem> warnings(Prose prose, Route route, Replay replay) {
        // The turns of a broken route are not those that the author wrote about, and it has its own error.
        if (replay.firstRejected().isPresent()) {
            return List.of();
        }
        List<Problem> found = new ArrayList<>();
        List<String> exercises = Objects.requireNonNullElse(prose.exercises(), List.of());
        for (int place = 0; place < exercises.size(); place++) {
            check("exercise " + (place + 1) + " names", exercises.get(place), route.length(), found);
        }
        check("the notes name", Objects.requireNonNullElse(prose.notes(), ""), route.length(), found);
        return found;
    }

    private void check(String where, String text, int length, List<Problem> found) {
        for (TurnMention mention : TurnMention.in(text).stream()
                .map(it -> new TurnMention(0, 0, it.first(), it.last()))
                .distinct()
                .toList()) {
            boolean one = mention.first() == mention.last();
            String named =
                    where + (one ? " turn " + mention.first() : " turns " + mention.first() + " to " + mention.last());
            int next = eventful.nextSetBit(mention.first());
            if (found.size() == MOST_WARNINGS) {
                return;
            } else if (mention.last() > length) {
                found.add(Problem.atTurn(
                        length, Problem.Kind.STALE_TURN, named + ", but the route ends at turn " + length));
            } else if (mention.last() > 0 && (next < 0 || next > mention.last())) {
                found.add(Problem.atTurn(
                        mention.first(), Problem.Kind.STALE_TURN, named + ", in which things only move"));
            }
        }
    }
}
