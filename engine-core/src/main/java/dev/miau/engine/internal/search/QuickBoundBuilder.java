package dev.miau.engine.internal.search;

import static dev.miau.engine.internal.search.QuickPlacements.FIRST_WORD;
import static dev.miau.engine.internal.search.QuickPlacements.PREDICATE;
import static dev.miau.engine.internal.search.QuickPlacements.SIZE;
import static dev.miau.engine.internal.search.QuickPlacements.SPOTS;
import static dev.miau.engine.internal.search.QuickPlacements.SUBJECT;
import static dev.miau.engine.internal.search.QuickPlacements.WORD;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.IntSet;
import dev.miau.engine.internal.board.JitBoundary;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.board.Symbols;
import dev.miau.engine.internal.grid.NounSets;
import dev.miau.engine.level.Property;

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
    private static final long NEVER = ByMove.all(ByMove.NEVER);

    private final Board board;
    private final StaticAnalysis analysis;
    private final WordReach reach;
    private final QuickPlacements placements;
    private final int symbols;
    private final int youWord;
    private final int winWord;
    private final long properties;

    /** By subject and predicate, the set of the other noun that such a rule could give. */
    private final long[] results;

    private final JitBoundary.OfInt sortOut = new JitBoundary.OfInt(this::sortOut);
    private final JitBoundary.OfInt withYou = new JitBoundary.OfInt(this::withYou);
    private final JitBoundary.OfInt add = new JitBoundary.OfInt(this::add);
    private final IntList yous = new IntList();
    private final IntList wins = new IntList();

    // By cell and ByMove: the moves from that push on, until a need is met or until another object is YOU, and the
    // moves that those needs take in all.
    private final long[] toNeed;
    private final long[] toNewYou;
    private final long[] floors;
    private final IntSet listed;
    private final IntList cells = new IntList();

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
    private int soonestNewYou;

    /** What {@link #add} is to give its words as their floor. */
    private long floor;

    /** Takes the board at the start. */
    QuickBoundBuilder(Board board, StaticAnalysis analysis) {
        this.board = board;
        this.analysis = analysis;
        reach = analysis.reach();
        placements = new QuickPlacements(board, reach);
        symbols = board.symbols().count();
        youWord = symbol(Property.YOU);
        winWord = symbol(Property.WIN);
        properties = StaticAnalysis.bit(youWord)
                | StaticAnalysis.bit(winWord)
                | (analysis.leftovers() != 0 ? StaticAnalysis.bit(symbol(Property.FRAIL)) : 0);
        results = new long[symbols * symbols];
        for (int rule = 0; rule < results.length; rule++) {
            int subject = rule / symbols;
            results[rule] = StaticAnalysis.bit(analysis.result(subject, rule % symbols)) & ~(1L << subject);
        }
        toNeed = new long[board.cellCount()];
        toNewYou = new long[toNeed.length];
        floors = new long[toNeed.length];
        listed = new IntSet(toNeed.length);
    }

    /** Takes what the board's words say, and the nouns that have objects. */
    QuickBound build(NounSets rules, long newPresent, int tooMany) {
        present = newPresent;
        youNouns = rules.you;
        winNouns = rules.win;
        cutoff = tooMany;
        fewestPushes = tooMany;
        lowestFloor = tooMany;
        soonestNewYou = tooMany;
        cells.clear();
        listed.clear();
        long deadly = rules.win & present & rules.defeat;
        long alive = rules.win & present & ~rules.defeat;
        // SINK spares an object that wins alone.
        long goals = alive & ~(rules.sink & ~rules.you);
        anywhere = (goals & rules.you) != 0 ? 0 : tooMany;
        ifGoal = -alive >> (Long.SIZE - 1);
        wanted = withSources((rules.win & ~deadly) | (rules.you & ifGoal), rules);
        walking = withSources(rules.you, rules);
        if (deadly != 0) {
            addBreaks(Property.DEFEAT, deadly);
        }
        if (alive != goals) {
            addBreaks(Property.SINK, alive & ~goals);
        }
        placements.find(analysis.possibleNouns(), wanted | walking | properties, tooMany);
        sortOut.run(0);
        return finish(goals);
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
    private void addBreaks(Property property, long subjects) {
        for (int word = board.firstWord(symbol(property)); word != Board.NONE; word = board.nextAlike(word)) {
            for (int step = 1; step <= reach.stride; step += reach.stride - 1) {
                int last = board.cell(word);
                int first = firstSubject(last, step, subjects);
                for (int cell = first; first != last && cell <= last; cell += step) {
                    list(cell);
                    toNeed[cell] = ByMove.all(1);
                    floors[cell] = 0;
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
            } else if (predicate == winWord && (subject & winNouns) == 0) {
                wins.add(at);
            }
            if (makesWanted != 0) {
                addNeed(at, pushes, 0);
            } else if (makesYou != 0) {
                soonestNewYou = Math.min(soonestNewYou, pushes);
                floor = NEVER;
                add.run(at);
            }
        }
        while (wins.size() > 0) {
            int win = wins.removeLast();
            int together = withYou.run(win);
            if (together < cutoff) {
                addNeed(win, Box.spread(found[win + SPOTS]), together);
            }
        }
        return 0;
    }

    /** Returns the pushes, up to the cutoff, before a WIN placement holds together with any for YOU. */
    private int withYou(int win) {
        long[] found = placements.found;
        int pushes = Box.spread(found[win + SPOTS]);
        int best = cutoff;
        for (int i = 0; i < yous.size() && best > pushes; i++) {
            if (Box.widerOf(found[win + SPOTS], found[yous.get(i) + SPOTS]) < best) {
                best = Math.min(best, placements.pushesOfBoth(win, yous.get(i)));
            }
        }
        return best;
    }

    private void addNeed(int placement, int pushes, int inAll) {
        fewestPushes = Math.min(fewestPushes, pushes);
        lowestFloor = Math.min(lowestFloor, Math.max(inAll, pushes));
        // With no push to make, there is no walk to one.
        anywhere = Math.min(anywhere, inAll + pushes * ByMove.NEVER);
        floor = ByMove.all(inAll);
        add.run(placement);
    }

    /** Any first push but a helpful one is a move more. */
    private int add(int placement) {
        long[] found = placements.found;
        long[] rests = floor == NEVER ? toNewYou : toNeed;
        long spots = found[placement + SPOTS];
        long pushes = ByMove.all(Box.spread(spots));
        for (int word = placement + FIRST_WORD; word < placement + SIZE; word += WORD) {
            int cell = (int) found[word];
            list(cell);
            rests[cell] = ByMove.min(rests[cell], pushes + Box.unhelpful(spots, reach.place[cell] - found[word + 1]));
            floors[cell] = ByMove.min(floors[cell], floor);
        }
        return 0;
    }

    private void list(int cell) {
        if (listed.add(cell)) {
            cells.add(cell);
            toNeed[cell] = NEVER;
            toNewYou[cell] = NEVER;
            floors[cell] = NEVER;
        }
    }

    /** An object that becomes YOU may be anywhere, so from then on only the pushes count. */
    private QuickBound finish(long goals) {
        long[] words = new long[cells.size() * QuickBound.WORD];
        for (int i = 0, at = 0; at < words.length; i++, at += QuickBound.WORD) {
            int cell = cells.get(i);
            long byNewYou = toNewYou[cell] + ByMove.all(fewestPushes);
            words[at] = QuickBound.place(reach.x[cell], reach.y[cell]);
            words[at + 1] =
                    ByMove.max(ByMove.min(toNeed[cell], byNewYou), ByMove.oneBut(reach.pushes[cell]) * ByMove.NEVER);
            words[at + 2] = ByMove.min(floors[cell], ByMove.max(byNewYou, ByMove.all(lowestFloor)));
        }
        return new QuickBound(goals, cutoff, Math.min(anywhere, lowestFloor + soonestNewYou * ByMove.NEVER), words);
    }
}
