package dev.miau.engine.internal.search;

/** Three words that could come to be a source of a rule: a subject, an IS and a predicate. Objects are used again. */
final class RulePlacement {
    static final int WORDS = 3;

    int subject;
    int predicate;
    int across;
    int down;

    private int subjectCell;
    private int isCell;
    private int predicateCell;
    private int back;
    private int ahead;
    private int unitX;

    /** The subject is to stand {@code back} cells from the IS, a negative number, and the predicate {@code ahead}. */
    void setWords(int newSubjectCell, int newIsCell, int newPredicateCell, int newBack, int newAhead, int newUnitX) {
        subjectCell = newSubjectCell;
        isCell = newIsCell;
        predicateCell = newPredicateCell;
        back = newBack;
        ahead = newAhead;
        unitX = newUnitX;
    }

    int moves() {
        return across + down;
    }

    int cell(int word) {
        return word == 0 ? subjectCell : word == 1 ? isCell : predicateCell;
    }

    int dx(int word) {
        return offset(word) * unitX;
    }

    int dy(int word) {
        return offset(word) * (1 - unitX);
    }

    /** Returns the fewest moves before both hold at once, or {@link Heuristic#NEVER}. */
    int movesWith(RulePlacement other, WordAlignment scratch) {
        for (int i = 0; i < WORDS; i++) {
            for (int j = 0; j < WORDS; j++) {
                if (cell(i) == other.cell(j)) {
                    return movesJoined(other, dx(i) - other.dx(j), dy(i) - other.dy(j), scratch);
                }
            }
        }
        return Math.max(across, other.across) + Math.max(down, other.down);
    }

    private int offset(int word) {
        return word == 0 ? back : word == 1 ? 0 : ahead;
    }

    /** Pushing never splits a stack and never makes one, so words share a cell in the end just if they do now. */
    private int movesJoined(RulePlacement other, int shiftX, int shiftY, WordAlignment joined) {
        for (int j = 0; j < WORDS; j++) {
            for (int i = 0; i < WORDS; i++) {
                boolean together = dx(i) == other.dx(j) + shiftX && dy(i) == other.dy(j) + shiftY;
                if (together != (cell(i) == other.cell(j))) {
                    return Heuristic.NEVER;
                }
            }
        }
        joined.start(isCell);
        for (int i = 0; i < WORDS; i++) {
            if (!joined.extend(joined, cell(i), dx(i), dy(i))
                    || !joined.extend(joined, other.cell(i), other.dx(i) + shiftX, other.dy(i) + shiftY)) {
                return Heuristic.NEVER;
            }
        }
        return joined.moves();
    }
}
