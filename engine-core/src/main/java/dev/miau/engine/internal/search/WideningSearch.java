package dev.miau.engine.internal.search;

import dev.miau.engine.level.Route;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs one beam search after another, each wider than the last. */
final class WideningSearch implements Strategy {
    /** By then a feature's count is full. */
    private static final int LAST_ROUND = 11;

    private static final int GREEDY_ROUNDS = 3;

    private final SearchSpace space;
    private final Beam.Focus focus;
    private @Nullable BeamSearch search;
    private @Nullable Route followed;
    private int round = -1;
    private int positions;

    WideningSearch(SearchSpace space, Beam.Focus focus) {
        this.space = space;
        this.focus = focus;
    }

    /** One that keeps near the best route has work again when there is a new one. */
    @Override
    public boolean isDone() {
        boolean lacksRoute = focus == Beam.Focus.NEAR_ROUTE && followed == null;
        return !hasNewRoute() && search == null && (lacksRoute || round == LAST_ROUND);
    }

    @Override
    public long bytes() {
        return search == null ? 0 : search.bytes();
    }

    /** Frees the memory, and widens no more. */
    void giveUp() {
        search = null;
        round = LAST_ROUND;
    }

    @Override
    public void step() {
        if (hasNewRoute()) {
            followed = space.bestOrHint();
            search = null;
            round = -1;
        }
        BeamSearch current = search;
        if (current == null) {
            round++;
            RouteTrack track = followed == null ? null : new RouteTrack(followed, space.searchBoard());
            current = new BeamSearch(space, new Beam(focus, round, positions, track), weight());
        }
        current.step();
        positions = current.positions();
        search = current.isDone() ? null : current;
    }

    /** Trusting the estimate finds the first win soonest, and counting the moves finds the shorter ones. */
    private int weight() {
        if (focus == Beam.Focus.NEAR_ROUTE) {
            return 1;
        }
        if (space.bestOrHint() != null || round >= GREEDY_ROUNDS) {
            return 1 + round % 2;
        }
        // Each degree of trust is slow on some levels, so the beams differ in it.
        return switch (focus) {
            case PAIRS -> 8;
            case HALF_SENTENCES -> 3;
            case ESTIMATE, NEAR_ROUTE -> 1;
        };
    }

    private boolean hasNewRoute() {
        return focus == Beam.Focus.NEAR_ROUTE && !Objects.equals(followed, space.bestOrHint());
    }
}
