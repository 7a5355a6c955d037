package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.level.Route;
import java.util.Arrays;
import java.util.BitSet;

/** The positions that a route passes through, and the cells that it takes each type of thing to. Threads may share it. */
final class RouteTrack {
    private final long[] positions;
    private final BitSet places = new BitSet();

    /** Plays the route on the board. Moves that are rejected are skipped. */
    RouteTrack(Route route, SearchBoard searchBoard) {
        positions = new long[route.length()];
        searchBoard.goToStart();
        for (int i = 0; i < positions.length; i++) {
            PositionDelta position = searchBoard.advance(route.moves().get(i));
            positions[i] = hash(position);
            for (int j = 0; j < position.size(); j++) {
                places.set(position.get(j));
            }
        }
        Arrays.sort(positions);
    }

    /** A collision only lets one more position into a beam. */
    boolean passesThrough(PositionDelta position) {
        return Arrays.binarySearch(positions, hash(position)) >= 0;
    }

    /** Counts the things, besides those that are YOU, in cells where the route never has their like. */
    int thingsAstray(PositionDelta position, SearchBoard searchBoard) {
        int astray = 0;
        for (int i = 0; i < position.size(); i++) {
            int code = position.get(i);
            int type = searchBoard.typeOf(code);
            boolean isYou =
                    (type & 1) == 0 && (searchBoard.referee().rules().propertiesOf(type >> 1) & RuleTable.YOU) != 0;
            astray += PositionDelta.adds(code) && !isYou && !places.get(code) ? 1 : 0;
        }
        return astray;
    }

    private static long hash(PositionDelta position) {
        long hash = 0;
        for (int i = 0; i < position.size(); i++) {
            hash = BeamFeatures.mix(hash, position.get(i));
        }
        return hash;
    }
}
