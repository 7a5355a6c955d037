package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.Symbols;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Which wins count.
 *
 * @param longest the most moves that one may take
 * @param mayCrumble whether anything may crumble on the way
 * @param known ways to win that do not count; they still end the game
 */
public record Goal(int longest, boolean mayCrumble, Set<Pair> known) {
    public static final Goal ANY_WIN = new Goal(Limits.MOVES, true, Set.of());
    public static final Goal NO_CRUMBLE = new Goal(Limits.MOVES, false, Set.of());

    /** The noun of a YOU object, and that of a WIN object that it wins by. */
    public record Pair(String you, String win) {
        /** Returns the pairs by which a route wins, alphabetically. */
        public static List<Pair> of(Level level, Route route) {
            SearchBoard searchBoard = new SearchBoard(level);
            route.moves().forEach(move -> searchBoard.referee().play(move, searchBoard));
            Symbols symbols = searchBoard.referee().board().symbols();
            IntList nouns = searchBoard.winningPairs();
            Set<Pair> pairs =
                    new TreeSet<>(Comparator.comparing(Pair::you, Words.ORDER).thenComparing(Pair::win, Words.ORDER));
            for (int i = 0; i < nouns.size(); i += 2) {
                pairs.add(new Pair(symbols.name(nouns.get(i)), symbols.name(nouns.get(i + 1))));
            }
            return List.copyOf(pairs);
        }
    }

    public static Goal within(int moves) {
        return new Goal(Math.max(0, Math.min(moves, Limits.MOVES)), true, Set.of());
    }

    public static Goal besides(Set<Pair> known) {
        return new Goal(Limits.MOVES, true, Set.copyOf(known));
    }

    boolean counts(Symbols symbols, int you, int win) {
        return known.isEmpty() || !known.contains(new Pair(symbols.name(you), symbols.name(win)));
    }

    /** Returns whether the board's move has won, in a way that counts. */
    boolean isWon(SearchBoard searchBoard) {
        IntList pairs = searchBoard.winningPairs();
        for (int i = 0; i < pairs.size() && allows(searchBoard); i += 2) {
            if (counts(searchBoard.referee().board().symbols(), pairs.get(i), pairs.get(i + 1))) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the game goes on after the board's move, and could still end in a win that counts. */
    boolean goesOn(SearchBoard searchBoard) {
        return searchBoard.referee().status() == Status.PLAYING && allows(searchBoard);
    }

    private boolean allows(SearchBoard searchBoard) {
        return mayCrumble || !searchBoard.anythingCrumbled();
    }
}
