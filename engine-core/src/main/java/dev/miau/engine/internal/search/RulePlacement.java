package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import org.jspecify.annotations.Nullable;

/**
 * Words that could come to be a source of a rule: an IS, a subject and a predicate, and the AND beside either of those if it is to
 * stand further from the IS. Objects are used again.
 */
final class RulePlacement {
    static final int UNKNOWN = -1;
    private static final int MOST_WORDS = 5;

    final WordAlignment alignment;

    int subject;
    int predicate;

    /** The cell in which the IS must end up, or {@link Board#NONE} if there is a choice. */
    int spot;

    /** The moves that it needs, once they have been asked for. */
    int time;

    /** The moves that were too many when {@link #time} was worked out. From there on it is only a rough bound. */
    int limit;

    /** The distances to where the walker must go after it, for {@link NeededPlacements}. */
    short @Nullable [] goal;

    private final WordReach reach;
    private final int[] things = new int[MOST_WORDS];

    private final int[] cells = new int[MOST_WORDS];
    private final int[] offsets = new int[MOST_WORDS];
    private int size;
    private int unitX;
    private int pushes;

    RulePlacement(WordReach reach) {
        this.reach = reach;
        alignment = new WordAlignment(reach);
    }

    /** Starts with the IS of a sentence that reads across if {@code newUnitX} is 1, and down if it is 0. */
    void start(int is, int isCell, int newUnitX) {
        unitX = newUnitX;
        things[0] = is;
        cells[0] = isCell;
        size = 1;
        time = UNKNOWN;
    }

    /** Adds a word that is to stand so many cells after the IS. */
    void add(int thing, int cell, int offset) {
        things[size] = thing;
        cells[size] = cell;
        offsets[size++] = offset;
    }

    /** Notes the spot, once words and alignment are set. Returns false if it needs a word where nothing can go. */
    boolean settle() {
        spot = alignment.onlySpot();
        pushes = alignment.moves();
        for (int word = 0; word < size && spot != Board.NONE; word++) {
            if (target(word) != cells[word] && !reach.open[target(word)]) {
                return false;
            }
        }
        return true;
    }

    boolean hasMoved(Board board) {
        for (int word = 0; word < size; word++) {
            if (board.cell(things[word]) != cells[word]) {
                return true;
            }
        }
        return false;
    }

    /** Becomes another placement with its words where they are now. Returns false if they can no longer get into line. */
    boolean follow(RulePlacement earlier, Board board) {
        start(earlier.things[0], board.cell(earlier.things[0]), earlier.unitX);
        alignment.start(cells[0]);
        for (int word = 1; word < earlier.size; word++) {
            add(earlier.things[word], board.cell(earlier.things[word]), earlier.offsets[word]);
            if (!alignment.extend(alignment, cells[word], Box.offset(dx(word), dy(word)))) {
                return false;
            }
        }
        return settle();
    }

    int size() {
        return size;
    }

    int moves() {
        return pushes;
    }

    /** Returns the moves, as bits, that bring the words nearer to their line by pushing this one. It must be the hindmost that way. */
    int helpfulPushes(int word) {
        long spots = alignment.spots();
        int x = reach.x[cells[word]] - dx(word) - Box.left(spots);
        int y = reach.y[cells[word]] - dy(word) - Box.top(spots);
        int width = Box.width(spots);
        int height = Box.height(spots);
        // With no spread on an axis, no word is the hindmost.
        int hindmost = isZero(height - y) | (isZero(y) << 1) | (isZero(width - x) << 2) | (isZero(x) << 3);
        return hindmost & ~(isZero(height) * 0b0011 + isZero(width) * 0b1100);
    }

    /** Returns 1 for 0, and 0 for more, with no branch. */
    private static int isZero(int count) {
        return (count - 1) >>> (Integer.SIZE - 1);
    }

    int cell(int word) {
        return cells[word];
    }

    int offset(int word) {
        return offsets[word];
    }

    /** Returns where a word must end up, if there is a {@link #spot}. */
    int target(int word) {
        return spot + dy(word) * reach.stride + dx(word);
    }

    int dx(int word) {
        return offsets[word] * unitX;
    }

    int dy(int word) {
        return offsets[word] * (1 - unitX);
    }

    /** Returns the fewest moves before both hold at once, or {@link Heuristic#NEVER}. */
    int movesWith(RulePlacement other, WordAlignment scratch) {
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < other.size; j++) {
                if (cells[i] == other.cells[j]) {
                    return movesJoined(other, dx(i) - other.dx(j), dy(i) - other.dy(j), scratch);
                }
            }
        }
        long spots = alignment.spots();
        long others = other.alignment.spots();
        return Math.max(Box.width(spots), Box.width(others)) + Math.max(Box.height(spots), Box.height(others));
    }

    /** Pushing never splits a stack and never makes one, so words share a cell in the end just if they do now. */
    private int movesJoined(RulePlacement other, int shiftX, int shiftY, WordAlignment joined) {
        for (int j = 0; j < other.size; j++) {
            for (int i = 0; i < size; i++) {
                boolean together = dx(i) == other.dx(j) + shiftX && dy(i) == other.dy(j) + shiftY;
                if (together != (cells[i] == other.cells[j])) {
                    return Heuristic.NEVER;
                }
            }
            if (!joined.extend(
                    j == 0 ? alignment : joined,
                    other.cells[j],
                    Box.offset(other.dx(j) + shiftX, other.dy(j) + shiftY))) {
                return Heuristic.NEVER;
            }
        }
        return joined.moves();
    }
}
