package dev.miau.engine.internal.search;

import static dev.miau.engine.internal.search.QuickPlacements.PREDICATE;
import static dev.miau.engine.internal.search.QuickPlacements.SIZE;
import static dev.miau.engine.internal.search.QuickPlacements.SPOTS;
import static dev.miau.engine.internal.search.QuickPlacements.SUBJECT;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.JitBoundary;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.board.Symbols;
import dev.miau.engine.internal.grid.NounSets;
import dev.miau.engine.level.Property;
import org.jspecify.annotations.Nullable;

/**
 * Makes the {@link QuickBound} of the words on a board. A win that is no plain walk to a goal meets one of these <i>needs</i>:
 *
 * <ul>
 *   <li>a WIN rule forms for a new noun, and holds together with a YOU rule;
 *   <li>DEFEAT or SINK is broken on a noun that is WIN;
 *   <li>an object is changed to a noun that is WIN;
 *   <li>with a goal at hand, another object becomes YOU.
 * </ul>
 */
final class QuickBoundBuilder {

    private final Board board;
    private final StaticAnalysis analysis;
    private final WordReach reach;
    private final QuickPlacements placements;
    private final FirstPushLister firstPushes;
    private final int symbols;
    private final int youWord;
    private final int winWord;
    private final int defeatWord;
    private final int sinkWord;

    /** Those that a placement of interest may have. */
    private final long properties;

    /** By subject and predicate, the set of the other noun that such a rule could give. */
    private final long[] results;

    private final JitBoundary.OfInt sortOut = new JitBoundary.OfInt(this::sortOut);
    private final JitBoundary.OfInt addNeed = new JitBoundary.OfInt(this::addNeed);
    private final JitBoundary.OfInt withYou = new JitBoundary.OfInt(this::withYou);

    // The placements for YOU, those that are needs, and the others that make a new YOU object.
    private final IntList yous = new IntList();
    private final IntList needs = new IntList();
    private final IntList newYous = new IntList();

    private long present;
    private long youNouns;
    private long winNouns;
    private long ifGoal;

    /** A change to one of these nouns meets a need, and one to any of those makes an object YOU. */
    private long wanted;

    private long walking;

    private int cutoff;
    private int anywhere;
    private int fewestPushes;
    private int lowestFloor;
    private long placementsFound;

    /** Takes the board at the start. */
    QuickBoundBuilder(Board board, StaticAnalysis analysis) {
        this.board = board;
        this.analysis = analysis;
        reach = analysis.reach();
        placements = new QuickPlacements(board, reach);
        firstPushes = new FirstPushLister(placements, reach);
        symbols = board.symbols().count();
        youWord = symbol(Property.YOU);
        winWord = symbol(Property.WIN);
        defeatWord = symbol(Property.DEFEAT);
        sinkWord = symbol(Property.SINK);
        properties = StaticAnalysis.bit(youWord)
                | StaticAnalysis.bit(winWord)
                | (analysis.leftovers() != 0 ? StaticAnalysis.bit(symbol(Property.FRAIL)) : 0);
        results = new long[symbols * symbols];
        for (int rule = 0; rule < results.length; rule++) {
            int subject = rule / symbols;
            results[rule] = StaticAnalysis.bit(analysis.result(subject, rule % symbols)) & ~(1L << subject);
        }
    }

    /** Takes what the board's words say, and the nouns that have objects, and a table only for a lone walker. */
    QuickBound build(NounSets rules, long newPresent, @Nullable ThreeWordTable table, int tooMany) {
        present = newPresent;
        youNouns = rules.you;
        winNouns = rules.win;
        cutoff = tooMany;
        fewestPushes = tooMany;
        lowestFloor = tooMany;
        firstPushes.clear(table);
        long deadly = rules.win & present & rules.defeat;
        long alive = rules.win & present & ~rules.defeat;
        // SINK spares an object that wins alone.
        long goals = alive & ~(rules.sink & ~rules.you);
        anywhere = (goals & rules.you) != 0 ? 0 : tooMany;
        ifGoal = -alive >> (Long.SIZE - 1);
        wanted = withSources((rules.win & ~deadly) | (rules.you & ifGoal), rules);
        walking = withSources(rules.you, rules);
        if (deadly != 0) {
            addBreaks(defeatWord, deadly);
        }
        if (alive != goals) {
            addBreaks(sinkWord, alive & ~goals);
        }
        placements.find(analysis.possibleNouns(), wanted | walking | properties, tooMany);
        placementsFound += placements.end / SIZE;
        sortOut.run(0);
        while (needs.size() > 0) {
            addNeed.run(needs.removeLast());
        }
        // A lone walker's turns are saved as soon as another object is YOU.
        addNewYous(table != null ? 1 : fewestPushes);
        return new QuickBound(goals, cutoff, anywhere, firstPushes.finish(fewestPushes, lowestFloor));
    }

    /** Returns how many there were in all builds, which is what their time goes by. */
    long placementsFound() {
        return placementsFound;
    }

    private int symbol(Property property) {
        return board.symbols().of(property.name());
    }

    /** Adds nouns that have no objects, and turn into one of these. Their rule holds already, so the need is to make such an object. */
    private long withSources(long nouns, NounSets rules) {
        long all = nouns;
        for (long rest = rules.changing & ~present; rest != 0; rest &= rest - 1) {
            int noun = Long.numberOfTrailingZeros(rest);
            all |= ((all >> rules.becomes(noun)) & 1) << noun;
        }
        return all;
    }

    /** Any word from such a subject to the property may be the one that is pushed. */
    private void addBreaks(int property, long subjects) {
        for (int word = board.firstWord(property); word != Board.NONE; word = board.nextAlike(word)) {
            for (int step = 1; step <= reach.stride; step += reach.stride - 1) {
                int last = board.cell(word);
                int first = firstSubject(last, step, subjects);
                for (int cell = first; first != last && cell <= last; cell += step) {
                    firstPushes.addAnyPush(cell);
                    fewestPushes = 1;
                    lowestFloor = 0;
                    anywhere = maySink(cell) ? 0 : anywhere;
                }
            }
        }
    }

    private int firstSubject(int last, int step, long subjects) {
        int first = last;
        for (int cell = last - 2 * step;
                board.hasWord(cell + step, Symbols.IS | Symbols.AND) && board.hasWord(cell, Symbols.PREDICATE);
                cell -= 2 * step) {
            for (int thing = board.firstIn(cell); thing != Board.NONE; thing = board.nextInCell(thing)) {
                first = board.isWord(thing) && StaticAnalysis.has(subjects, board.symbol(thing)) ? cell : first;
            }
        }
        return first;
    }

    private boolean maySink(int cell) {
        return reach.open[cell]
                && (analysis.hasMovableSink() || analysis.mayHave(analysis.permanentBoard(), cell, RuleTable.SINK));
    }

    private int sortOut(int unused) {
        long[] found = placements.found;
        yous.clear();
        for (int at = 0; at < placements.end; at += SIZE) {
            int predicate = (int) found[at + PREDICATE];
            long subject = 1L << found[at + SUBJECT];
            int pushes = Box.spread(found[at + SPOTS]);
            long result = results[(int) found[at + SUBJECT] * symbols + predicate];
            // A rule that holds for a noun with no objects waits for one, which withSources has seen to.
            long waiting = ~present & subject & ((pushes - 1) >> (Integer.SIZE - 1));
            long makesWanted = (waiting & wanted) != 0 ? 0 : result & wanted;
            long makesYou = (waiting & walking) != 0 ? 0 : result & walking;
            if (predicate == youWord) {
                yous.add(at);
                makesYou = subject & ~youNouns;
                makesWanted = makesYou & ifGoal;
            } else if (predicate == winWord) {
                makesWanted = subject & ~winNouns;
            }
            if ((makesWanted | makesYou) != 0) {
                (makesWanted != 0 ? needs : newYous).add(at);
            }
        }
        return 0;
    }

    private int addNeed(int placement) {
        int pushes = Box.spread(placements.found[placement + SPOTS]);
        int floor = placements.found[placement + PREDICATE] == winWord ? withYou.run(placement) : pushes;
        if (floor < cutoff) {
            fewestPushes = Math.min(fewestPushes, pushes);
            lowestFloor = Math.min(lowestFloor, floor);
            // With no push to make, there is no walk to one.
            anywhere = Math.min(anywhere, floor + pushes * ByMove.NEVER);
            firstPushes.addNeed(placement, floor);
        }
        return 0;
    }

    /** Returns the pushes, up to the cutoff, before a WIN placement holds together with any for YOU. */
    private int withYou(int win) {
        int pushes = Box.spread(placements.found[win + SPOTS]);
        int best = cutoff;
        for (int i = 0; i < yous.size() && best > pushes; i++) {
            best = Math.min(best, placements.pushesOfBoth(win, yous.get(i), best));
        }
        return best;
    }

    /** Takes the moves that a need still takes after one. */
    private void addNewYous(int movesAfter) {
        while (newYous.size() > 0) {
            int placement = newYous.removeLast();
            int pushes = Box.spread(placements.found[placement + SPOTS]);
            anywhere = Math.min(anywhere, lowestFloor + pushes * ByMove.NEVER);
            if (pushes + movesAfter < cutoff) {
                firstPushes.addNewYou(placement);
            }
        }
    }
}
