package dev.miau.engine.internal.grid;

import dev.miau.engine.internal.board.RuleTable;

/** What the rules say, as sets of nouns. */
public final class NounSets {
    public final long you;
    public final long win;
    public final long defeat;
    public final long sink;

    /** Those that turn into another. */
    public final long changing;

    /** It is empty on a level where nothing crumbles. */
    final long frail;

    final long push;

    /** PUSH or STOP. */
    final long solid;

    /** What never gives way, with the edge. */
    final long blocking;

    /** What may act when a thing enters or leaves its cell. */
    final long contact;

    private final byte[] becomes;

    /** Takes the nouns that are of interest, in rising order. */
    NounSets(RuleTable rules, int[] nouns, boolean crumbles) {
        you = having(rules, nouns, RuleTable.YOU);
        win = having(rules, nouns, RuleTable.WIN);
        defeat = having(rules, nouns, RuleTable.DEFEAT);
        sink = having(rules, nouns, RuleTable.SINK);
        push = having(rules, nouns, RuleTable.PUSH);
        frail = having(rules, nouns, crumbles ? RuleTable.FRAIL : 0);
        solid = having(rules, nouns, RuleTable.PUSH | RuleTable.STOP);
        blocking = (solid & ~push & ~you) | Stacks.EDGE_BIT;
        contact = win | defeat | sink | frail;
        becomes = new byte[nouns[nouns.length - 1] + 1];
        long changes = 0;
        for (int noun : nouns) {
            becomes[noun] = (byte) rules.becomes(noun);
            changes |= (long) (~becomes[noun] >>> (Integer.SIZE - 1)) << noun;
        }
        changing = changes;
    }

    /** Takes one of the {@link #changing} nouns. */
    public int becomes(int noun) {
        return becomes[noun];
    }

    /** Returns the nouns that the phases after the move would treat otherwise under other rules. */
    long differences(NounSets other) {
        return (you ^ other.you)
                | (win ^ other.win)
                | (defeat ^ other.defeat)
                | (sink ^ other.sink)
                | (frail ^ other.frail)
                | (changing ^ other.changing);
    }

    private static long having(RuleTable rules, int[] nouns, int anyProperty) {
        long set = 0;
        for (int noun : nouns) {
            set |= (long) (-(rules.propertiesOf(noun) & anyProperty) >>> (Integer.SIZE - 1)) << noun;
        }
        return set;
    }
}
