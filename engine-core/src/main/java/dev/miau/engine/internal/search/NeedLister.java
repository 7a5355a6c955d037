package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.IntSet;
import dev.miau.engine.internal.board.JitBoundary;
import dev.miau.engine.internal.board.RuleTable;
import java.util.Arrays;
import java.util.List;

/** Numbers the needs of some {@link WordPlans}, and lists the first pushes of each. */
final class NeedLister {
    // A key is one of these kinds, and above it a number.
    private static final int WINS = 0;
    private static final int WALKS = 1;
    private static final int MAKES = 2;
    private static final int BREAKS = 3;
    private static final int KIND_BITS = 2;

    private final StaticAnalysis analysis;
    private final RuleOutlook outlook;
    private final JitBoundary<Boolean> list = new JitBoundary<>(this::list);

    /** By need. */
    private final IntList keys = new IntList();

    /** Each WIN placement in a need: the need, and its place in the outlook's list. */
    private final IntList members = new IntList();

    private final IntList needs = new IntList();
    private final IntSet listed;
    private final int[] places;
    private long[] words = new long[WordPlans.WORD];
    private int wordsEnd;
    private int cutoff;
    private int fewestPushes;

    NeedLister(StaticAnalysis analysis, RuleOutlook outlook) {
        this.analysis = analysis;
        this.outlook = outlook;
        places = new int[analysis.reach().open.length];
        listed = new IntSet(places.length);
    }

    void clear() {
        members.clear();
        keys.clear();
        keys.add(Board.NONE);
    }

    /** Returns a new need for any of some WIN placements, which are yet to be added. */
    int anyWin() {
        keys.add(WINS);
        return keys.size() - 1;
    }

    void addWin(int need, int win) {
        members.add(need);
        members.add(win);
    }

    /** Returns the need for a noun to be YOU. */
    int walks(int noun) {
        return need(WALKS, noun);
    }

    /** Returns the need for an object to be changed to a noun. */
    int makes(int noun) {
        return need(MAKES, noun);
    }

    /** Returns the need for one of {@link RuleBreakBound}'s sources to end. */
    int breaks(int source) {
        return need(BREAKS, source);
    }

    /** Returns these plans with their needs. What takes so many moves is left out. */
    WordPlans finish(IntList plans, int newCutoff) {
        cutoff = newCutoff;
        needs.clear();
        wordsEnd = 0;
        for (int need = 0; need < keys.size() && plans.size() > 0; need++) {
            list.run(need);
        }
        return new WordPlans(plans.toArray(), needs.toArray(), Arrays.copyOf(words, wordsEnd), cutoff);
    }

    private int need(int kind, int number) {
        int key = (number << KIND_BITS) | kind;
        int need = 0;
        while (need < keys.size() && keys.get(need) != key) {
            need++;
        }
        if (need == keys.size()) {
            keys.add(key);
        }
        return need;
    }

    private boolean list(int need) {
        needs.add(wordsEnd);
        listed.clear();
        fewestPushes = cutoff;
        int number = keys.get(need) >> KIND_BITS;
        int kind = keys.get(need) & ((1 << KIND_BITS) - 1);
        if (need == WordPlans.NEW_YOU) {
            fewestPushes = outlook.mayCrumbleToYou() ? 0 : cutoff;
            addNewYou(outlook.you);
            addNewYou(outlook.findChanges());
        } else if (kind == WINS) {
            addWins(need);
        } else if (kind == BREAKS) {
            addBreak(number);
        } else {
            addFor(kind, number);
        }
        needs.add(wordsEnd);
        needs.add(fewestPushes);
        return true;
    }

    private void addNewYou(List<RulePlacement> placements) {
        for (int i = 0; i < placements.size(); i++) {
            RulePlacement placement = placements.get(i);
            if (placement.moves() + 1 < cutoff && outlook.makesNewYou(placement)) {
                add(placement);
            }
        }
    }

    private void addWins(int need) {
        for (int i = 0; i < members.size(); i += 2) {
            if (members.get(i) == need) {
                add(outlook.win.get(members.get(i + 1)));
            }
        }
    }

    private void addFor(int kind, int noun) {
        List<RulePlacement> placements = kind == WALKS ? outlook.you : outlook.findChanges();
        for (int i = 0; i < placements.size(); i++) {
            RulePlacement placement = placements.get(i);
            if ((kind == WALKS ? placement.subject : analysis.result(placement)) == noun) {
                add(placement);
            }
        }
    }

    /** A word that could have SINK under it may go with no push. */
    private void addBreak(int source) {
        RuleBreakBound sources = outlook.breakBound();
        fewestPushes = 1;
        for (int cell = sources.get(source, RuleBreakBound.FIRST_CELL);
                cell <= sources.get(source, RuleBreakBound.LAST_CELL);
                cell += sources.get(source, RuleBreakBound.STEP)) {
            if (analysis.hasMovableSink() || analysis.mayHave(analysis.permanentBoard(), cell, RuleTable.SINK)) {
                fewestPushes = 0;
            }
            add(cell, ByMove.all(1));
        }
    }

    /** Any first push but a helpful one is a move more. */
    private void add(RulePlacement placement) {
        fewestPushes = Math.min(fewestPushes, placement.moves());
        for (int word = 0; word < placement.size(); word++) {
            add(placement.cell(word), ByMove.all(placement.moves()) + ByMove.oneBut(placement.helpfulPushes(word)));
        }
    }

    private void add(int cell, long rests) {
        if (!listed.add(cell)) {
            words[places[cell]] = ByMove.min(words[places[cell]], rests);
            return;
        }
        if (wordsEnd == words.length) {
            words = Arrays.copyOf(words, wordsEnd * 2);
        }
        words[wordsEnd] = cell;
        words[wordsEnd + 1] = rests;
        places[cell] = wordsEnd + 1;
        wordsEnd += WordPlans.WORD;
    }
}
