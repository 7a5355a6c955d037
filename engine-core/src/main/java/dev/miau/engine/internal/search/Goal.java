package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.Symbols;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Which routes a search is for. The strategies call them all wins.
 *
 * @param longest the most moves that one may take
 * @param known ways to win that do not count; they still end the game
 * @param claim what a win must break to count, if anything
 * @param endsAtEvent whether no win is wanted, but a route whose last move has an event that the claim matches
 */
public record Goal(int longest, Set<Pair> known, @Nullable Claim claim, boolean endsAtEvent) {
    public static final Goal ANY_WIN = within(Limits.MOVES);
    public static final Goal NO_CRUMBLE = refuting(Claim.of("crumbled"));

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
        return new Goal(Math.max(0, Math.min(moves, Limits.MOVES)), Set.of(), null, false);
    }

    public static Goal besides(Set<Pair> known) {
        return new Goal(Limits.MOVES, Set.copyOf(known), null, false);
    }

    public static Goal refuting(Claim claim) {
        return new Goal(Limits.MOVES, Set.of(), claim, false);
    }

    /** Takes a claim that a rule is added or removed. Only {@link RuleSurvey} may leave the rule open. */
    public static Goal reaching(Claim ruleEvent) {
        return new Goal(Limits.MOVES, Set.of(), ruleEvent, true);
    }

    /** Returns the count from which on more matching events make no difference. */
    int countCap() {
        if (claim == null || endsAtEvent) {
            return 0;
        }
        return claim.atMost() != null ? claim.atMost() + 1 : Objects.requireNonNull(claim.atLeast());
    }

    /** Returns whether no route that counts has an event of this type that matches the claim's fields, none of which is an id. */
    boolean forbids(String event) {
        return claim != null
                && !endsAtEvent
                && claim.event().equals(event)
                && claim.atMost() == null
                && countCap() == 1
                && !claim.fields().containsKey(Claim.Field.ID);
    }

    /** Returns whether the claim has this value in a field, or leaves the field open. */
    boolean matches(Claim.Field field, String value) {
        return Objects.requireNonNull(claim).fields().getOrDefault(field, value).equals(value);
    }

    boolean counts(Symbols symbols, int you, int win) {
        if (claim != null && forbids("won")) {
            return !matches(Claim.Field.NOUN, symbols.name(you)) || !matches(Claim.Field.BY, symbols.name(win));
        }
        return known.isEmpty() || !known.contains(new Pair(symbols.name(you), symbols.name(win)));
    }

    /** Returns whether the board's move has won, in a way that counts. */
    boolean isWon(SearchBoard searchBoard) {
        if (claim != null) {
            ClaimTracker tracker = searchBoard.tracker();
            return endsAtEvent
                    ? tracker.counter().count() > 0
                    : searchBoard.referee().status() == Status.WON && !claim.allows(tracker.count());
        }
        IntList pairs = searchBoard.winningPairs();
        for (int i = 0; i < pairs.size(); i += 2) {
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
        return claim == null
                || endsAtEvent
                || claim.atMost() != null
                || !claim.allows(searchBoard.tracker().count());
    }
}
