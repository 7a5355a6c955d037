package dev.miau.engine.internal.search;

import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Status;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;

/** A level's positions up to some number, found breadth first and one move at a time with no pruning, and how far each is from a win. */
final class PlainGraph {
    static final int UNKNOWN = Integer.MAX_VALUE;

    // What a move leads to, if not to a node.
    static final int WON = PositionStore.NONE;
    static final int NOWHERE = -2;

    final PositionStore store = new PositionStore();

    /** In the order found. */
    final List<Integer> nodes = new ArrayList<>(List.of(PositionStore.START));

    private final Map<Integer, String> routes = new HashMap<>(Map.of(PositionStore.START, ""));
    private final Map<Integer, List<Integer>> parents = new HashMap<>();
    private final Map<Integer, int[]> children = new HashMap<>();
    private final Map<Integer, Integer> movesLeft = new HashMap<>();
    private final List<Integer> winners = new ArrayList<>();
    private int expanded;

    PlainGraph(Level level, int mostNodes) {
        // A mechanic that the pruning does not know turns it off, and does nothing else.
        List<Mechanic> mechanics = new ArrayList<>(level.mechanics());
        mechanics.add(new Mechanic.Unknown("plain", Extras.NONE));
        SearchBoard searchBoard = new SearchBoard(level.withMechanics(mechanics));
        if (searchBoard.referee().status() == Status.LOST) {
            expanded = 1;
        }
        while (expanded < nodes.size() && nodes.size() < mostNodes) {
            expand(nodes.get(expanded++), searchBoard);
        }
        Queue<Integer> queue = new ArrayDeque<>(winners);
        winners.forEach(node -> movesLeft.put(node, 1));
        while (!queue.isEmpty()) {
            int node = queue.remove();
            for (int parent : parents.getOrDefault(node, List.of())) {
                if (movesLeft.putIfAbsent(parent, movesLeft.get(node) + 1) == null) {
                    queue.add(parent);
                }
            }
        }
    }

    boolean isComplete() {
        return expanded == nodes.size();
    }

    /** Returns the moves of a win from the node, which is a shortest one if the graph is complete, or {@link #UNKNOWN}. */
    int movesLeft(int node) {
        return movesLeft.getOrDefault(node, UNKNOWN);
    }

    /** Returns where each move leads, or none if the graph ends here. */
    int[] children(int node) {
        return children.getOrDefault(node, new int[0]);
    }

    String routeTo(int node) {
        return routes.get(node);
    }

    /** Returns the first of the shortest wins. */
    Optional<String> firstWin() {
        return Optional.ofNullable(routes.get(PositionStore.NONE));
    }

    private void expand(int node, SearchBoard searchBoard) {
        Successors scratch = new Successors();
        children.put(node, new int[] {NOWHERE, NOWHERE, NOWHERE, NOWHERE});
        searchBoard.goTo(store, node);
        searchBoard.findExits(SearchBoard.ALL_MOVES, 1);
        for (int move = 0; move < SearchBoard.MOVES.size(); move++) {
            if (!searchBoard.play(move)) {
                continue;
            }
            int child = PositionStore.NONE;
            if (searchBoard.referee().status() == Status.WON) {
                winners.add(node);
            } else if (searchBoard.referee().status() == Status.PLAYING) {
                child = scratch.propose(searchBoard.position(), store);
                if (child == PositionStore.NONE) {
                    child = scratch.addTo(0, store);
                    nodes.add(child);
                }
                parents.computeIfAbsent(child, any -> new ArrayList<>()).add(node);
            }
            if (searchBoard.referee().status() != Status.LOST) {
                children.get(node)[move] = child;
                routes.putIfAbsent(
                        child, routes.get(node) + SearchBoard.MOVES.get(move).letter());
            }
            searchBoard.takeBack();
        }
    }
}
