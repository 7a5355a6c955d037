package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import org.jspecify.annotations.Nullable;

/**
 * What limits a beam search. A position has a few features, and is expanded only if one of them has not had its quota of positions
 * yet. Features are counted by a hash: a collision narrows the beam, and does no other harm.
 */
final class Beam {
    /**
     * What a position can be new in. All but {@link #PAIRS} count a thing's cell and the move that took it there, and start afresh at each
     * stage of the game.
     */
    enum Focus {
        /** A thing's cell, with the words that stand ready beside each IS. This brings loose words together. */
        HALF_SENTENCES,

        /** A thing's cell, with the estimate. This follows the bounds. */
        ESTIMATE,

        /** A thing's cell with the rules, or failing that with another thing's cell. This copes where the estimate misleads. */
        PAIRS,

        /** As {@link #ESTIMATE}, where no more than one thing is off a route's track. This shortens that route. */
        NEAR_ROUTE
    }

    /** The feature that has no quota. */
    static final int ALWAYS = -1;

    private static final int FIRST_BITS = 17;
    private static final int BITS_A_POSITION = 6;
    private static final int MOST_BITS = 22;
    private static final int MOST_QUOTA = Character.MAX_VALUE;

    final Focus focus;
    final @Nullable RouteTrack track;

    private final int round;
    private final int quota;
    private final char[] counts;

    /** Each round has three times the quota of the one before, which stored so many positions. */
    Beam(Focus focus, int round, int positionsBefore, @Nullable RouteTrack track) {
        this.focus = focus;
        this.round = round;
        this.track = track;
        quota = (int) Math.min(MOST_QUOTA, Math.pow(3, round));
        int bits = round == 0
                ? FIRST_BITS
                : Integer.SIZE - Integer.numberOfLeadingZeros(positionsBefore) + BITS_A_POSITION;
        counts = new char[1 << Math.min(MOST_BITS, bits + (focus == Focus.PAIRS ? 2 : 0))];
    }

    boolean needsEstimate() {
        return focus == Focus.ESTIMATE || focus == Focus.NEAR_ROUTE;
    }

    /** Adds the feature to the list if it has room, and returns whether it has. Threads may do this together while none takes. */
    boolean addIfOpen(long hash, IntList open) {
        int feature = (int) BeamFeatures.mix(hash, round) & (counts.length - 1);
        boolean hasRoom = counts[feature] < quota;
        if (hasRoom) {
            open.add(feature);
        }
        return hasRoom;
    }

    /** Counts a position for a feature, and returns whether there was room. */
    boolean take(int feature) {
        if (feature == ALWAYS || counts[feature] >= quota) {
            return feature == ALWAYS;
        }
        counts[feature]++;
        return true;
    }

    long bytes() {
        return (long) Character.BYTES * counts.length;
    }
}
