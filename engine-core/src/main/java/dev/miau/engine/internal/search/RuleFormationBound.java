package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.Symbols;
import dev.miau.engine.level.Property;
import java.util.Arrays;

/**
 * A lower bound on the moves before the rules of a win hold, going by the words alone. A winning pair is two nouns of objects now on the board, and
 * the moves that must pass before one such object is YOU and the other WIN. One noun twice stands for a single object.
 */
final class RuleFormationBound {
    private static final int NOUN_BITS = 8;
    private static final int NOUN_MASK = (1 << NOUN_BITS) - 1;
    private static final int[] NOTHING = {};
    private static final int INDEX_BITS = 20;
    private static final int INDEX_MASK = (1 << INDEX_BITS) - 1;

    private final StaticAnalysis analysis;
    private final PlacementFinder placements;
    private final WordAlignment scratch;
    private final int youWord;
    private final int winWord;
    private final long frailBit;

    /** The nouns that objects can have. The tables below go by places in this list. */
    private final int[] nouns;

    private final int[] places;
    private final boolean[] counts;
    private final int[] toBecome;
    private final int[] toHold;
    private final int[] toWin;
    private final IntList you = new IntList();
    private final IntList win = new IntList();
    private final IntList found = new IntList();

    /** Objects of one noun change together, unless some crumble. */
    private boolean objectsCanDiverge;

    private long present;
    private boolean anyHolds;

    /** The moves of the nearest win by a single object: no slower pair can matter. */
    private int cutoff;

    RuleFormationBound(Board board, StaticAnalysis analysis, Goal goal) {
        this.analysis = analysis;
        Symbols symbols = board.symbols();
        placements = new PlacementFinder(board, analysis.reach());
        scratch = new WordAlignment(analysis.reach());
        youWord = symbols.of(Property.YOU.name());
        winWord = symbols.of(Property.WIN.name());
        nouns = new int[Long.bitCount(analysis.possibleNouns())];
        places = new int[symbols.count()];
        for (int symbol = 0, next = 0; symbol < places.length; symbol++) {
            if (StaticAnalysis.has(analysis.possibleNouns(), symbol)) {
                places[symbol] = next;
                nouns[next++] = symbol;
                objectsCanDiverge |= analysis.leftover(symbol) != Board.NONE;
            }
        }
        frailBit = objectsCanDiverge ? StaticAnalysis.bit(symbols.of(Property.FRAIL.name())) : 0;
        toBecome = new int[nouns.length * nouns.length];
        toHold = new int[toBecome.length];
        toWin = new int[toBecome.length];
        counts = new boolean[toBecome.length];
        for (int pair = 0; pair < counts.length; pair++) {
            counts[pair] = goal.counts(symbols, nouns[pair / nouns.length], nouns[pair % nouns.length]);
        }
    }

    static int moves(int pair) {
        return pair >> (2 * NOUN_BITS);
    }

    static int oneNoun(int pair) {
        return (pair >> NOUN_BITS) & NOUN_MASK;
    }

    static int otherNoun(int pair) {
        return pair & NOUN_MASK;
    }

    /** Returns the predicates whose placements {@link #find} starts from. */
    long predicates() {
        return StaticAnalysis.bit(youWord) | StaticAnalysis.bit(winWord);
    }

    /**
     * Returns the winning pairs of the board as it stands, the nearest first.
     *
     * @param rules placements that include those of {@link #predicates}
     * @param presentNouns the nouns that have objects
     */
    int[] find(PlacementFinder rules, long presentNouns, int tooMany) {
        present = presentNouns;
        cutoff = tooMany;
        findRules(rules);
        if (!anyHolds) {
            return NOTHING;
        }
        findChanges();
        Arrays.fill(toWin, Heuristic.NEVER);
        for (int pair = 0; pair < toHold.length; pair++) {
            if (toHold[pair] != Heuristic.NEVER && toHold[pair] <= cutoff) {
                traceBack(pair / nouns.length, pair % nouns.length, toHold[pair]);
            }
        }
        found.clear();
        for (int one = 0; one < nouns.length; one++) {
            for (int other = one; other < nouns.length; other++) {
                int moves = Math.min(toWin[at(one, other)], toWin[at(other, one)]);
                if (moves != Heuristic.NEVER && moves <= cutoff) {
                    found.add((((moves << NOUN_BITS) | nouns[one]) << NOUN_BITS) | nouns[other]);
                }
            }
        }
        found.sort();
        return found.toArray();
    }

    private int at(int one, int other) {
        return one * nouns.length + other;
    }

    private void findRules(PlacementFinder rules) {
        Arrays.fill(toHold, Heuristic.NEVER);
        anyHolds = false;
        you.clear();
        win.clear();
        for (int i = 0; i < rules.size(); i++) {
            RulePlacement placement = rules.get(i);
            if (placement.predicate == youWord || placement.predicate == winWord) {
                (placement.predicate == youWord ? you : win).add((placement.moves() << INDEX_BITS) | i);
            }
        }
        you.sort();
        win.sort();
        for (int i = 0; i < you.size() && you.get(i) >> INDEX_BITS < cutoff; i++) {
            pairUp(rules.get(you.get(i) & INDEX_MASK), rules);
        }
    }

    private void pairUp(RulePlacement first, PlacementFinder rules) {
        for (int j = 0; j < win.size() && win.get(j) >> INDEX_BITS < cutoff; j++) {
            RulePlacement second = rules.get(win.get(j) & INDEX_MASK);
            int pair = at(places[first.subject], places[second.subject]);
            int least = Math.max(first.across, second.across) + Math.max(first.down, second.down);
            if (least < Math.min(toHold[pair], cutoff) && counts[pair]) {
                toHold[pair] = Math.min(toHold[pair], first.movesWith(second, scratch));
                anyHolds |= toHold[pair] != Heuristic.NEVER && toHold[pair] <= cutoff;
                if (first.subject == second.subject && StaticAnalysis.has(present, first.subject)) {
                    cutoff = Math.min(cutoff, toHold[pair]);
                }
            }
        }
    }

    /** A chain of changes has to wait for the slowest of its rules. */
    private void findChanges() {
        Arrays.fill(toBecome, Heuristic.NEVER);
        placements.find(analysis.changingNouns(), analysis.possibleNouns() | frailBit, cutoff);
        for (int i = 0; i < placements.size(); i++) {
            RulePlacement change = placements.get(i);
            int noun = analysis.result(change);
            if (noun != Board.NONE) {
                int pair = at(places[change.subject], places[noun]);
                toBecome[pair] = Math.min(toBecome[pair], change.moves());
            }
        }
        for (int via = 0; via < nouns.length; via++) {
            toBecome[at(via, via)] = 0;
            for (int from = 0; from < nouns.length; from++) {
                int first = toBecome[at(from, via)];
                for (int to = 0; first != Heuristic.NEVER && from != via && to < nouns.length; to++) {
                    toBecome[at(from, to)] = Math.min(toBecome[at(from, to)], Math.max(first, toBecome[at(via, to)]));
                }
            }
        }
    }

    private void traceBack(int youNoun, int winNoun, int forRules) {
        for (int one = 0; one < nouns.length; one++) {
            int moves = Math.max(forRules, toBecome[at(one, youNoun)]);
            if (moves == Heuristic.NEVER || !StaticAnalysis.has(present, nouns[one])) {
                continue;
            }
            if (youNoun == winNoun) {
                toWin[at(one, one)] = Math.min(toWin[at(one, one)], moves);
                cutoff = Math.min(cutoff, moves);
                continue;
            }
            for (int other = 0; other < nouns.length; other++) {
                if ((other != one || objectsCanDiverge) && StaticAnalysis.has(present, nouns[other])) {
                    toWin[at(one, other)] =
                            Math.min(toWin[at(one, other)], Math.max(moves, toBecome[at(other, winNoun)]));
                }
            }
        }
    }
}
