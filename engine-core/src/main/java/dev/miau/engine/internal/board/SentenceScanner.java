package dev.miau.engine.internal.board;

/** Finds the sentences of a board. This is the only place that knows the grammar. */
public final class SentenceScanner {
    /** Hears each sentence. */
    public interface Listener {
        /** A sentence runs from cell {@code first} to {@code last} by {@code step}, and has its IS in {@code is}. */
        void sentence(int first, int is, int last, int step);
    }

    private final Board board;
    private final IntSet seen;

    public SentenceScanner(Board board) {
        this.board = board;
        seen = new IntSet(board.cellCount());
    }

    /** Returns the roles that fit the cell at {@code offset} from a sentence's first, its IS being at {@code is}. */
    public static int roleAt(int offset, int is) {
        if (offset == is) {
            return Symbols.IS;
        }
        if (offset % 2 == 1) {
            return Symbols.AND;
        }
        return offset < is ? Symbols.NOUN : Symbols.PREDICATE;
    }

    /** Reports every sentence once, in no particular order. */
    public void scan(Listener listener) {
        seen.clear();
        for (int word = board.firstIsWord(); word != Board.NONE; word = board.nextAlike(word)) {
            int cell = board.cell(word);
            if (seen.add(cell)) {
                scanAxis(cell, 1, listener);
                scanAxis(cell, board.stride(), listener);
            }
        }
    }

    private void scanAxis(int is, int step, Listener listener) {
        int first = is - step;
        int last = is + step;
        if (!board.hasWord(first, Symbols.NOUN) || !board.hasWord(last, Symbols.PREDICATE)) {
            return;
        }
        while (board.hasWord(first - step, Symbols.AND) && board.hasWord(first - 2 * step, Symbols.NOUN)) {
            first -= 2 * step;
        }
        while (board.hasWord(last + step, Symbols.AND) && board.hasWord(last + 2 * step, Symbols.PREDICATE)) {
            last += 2 * step;
        }
        listener.sentence(first, is, last, step);
    }
}
