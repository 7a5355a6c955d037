package dev.miau.engine.internal.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Numbers the contents that cells have had, so that a byte can stand for a cell. A stack is a sorted list of symbols. */
final class Stacks {
    static final int EMPTY = 0;

    /** What lies beyond the board. It has no things, and a bit of its own among the {@link #symbols}. */
    static final int EDGE = 1;

    static final int MOST_SYMBOLS = Long.SIZE - 1;
    static final long EDGE_BIT = 1L << MOST_SYMBOLS;

    private static final int MOST = Byte.MAX_VALUE + 1;

    /** By stack, its symbols as bits. */
    final long[] symbols = new long[MOST];

    private final List<int[]> members = new ArrayList<>(List.of(new int[0], new int[0]));

    /** By stack and symbol, the stack with one such thing more, once that has been asked for. */
    private final byte[] larger = new byte[MOST * Long.SIZE];

    Stacks() {
        symbols[EDGE] = EDGE_BIT;
    }

    int[] members(int stack) {
        return members.get(stack);
    }

    /** Returns the stack with one thing more. */
    int with(int stack, int symbol) {
        int known = larger[stack * Long.SIZE + symbol];
        return known != EMPTY ? known : number(stack, symbol);
    }

    int joined(int stack, int other) {
        if (stack == EMPTY) {
            return other;
        }
        int both = stack;
        for (int symbol : members(other)) {
            both = with(both, symbol);
        }
        return both;
    }

    /** Returns the stack of its things that have one of these symbols. */
    int part(int stack, long anySymbol) {
        if ((symbols[stack] & ~anySymbol) == 0) {
            return stack;
        }
        int part = EMPTY;
        if ((symbols[stack] & anySymbol) != 0) {
            for (int symbol : members(stack)) {
                part = ((anySymbol >> symbol) & 1) != 0 ? with(part, symbol) : part;
            }
        }
        return part;
    }

    private int number(int stack, int symbol) {
        int[] things = Arrays.copyOf(members(stack), members(stack).length + 1);
        things[things.length - 1] = symbol;
        Arrays.sort(things);
        int found = 0;
        while (found < members.size() && !Arrays.equals(members(found), things)) {
            found++;
        }
        if (found == MOST) {
            throw new TooManyStacksException();
        }
        if (found == members.size()) {
            members.add(things);
            symbols[found] = symbols[stack] | (1L << symbol);
        }
        larger[stack * Long.SIZE + symbol] = (byte) found;
        return found;
    }
}
