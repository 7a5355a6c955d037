package dev.miau.engine.internal.board;

import dev.miau.engine.level.Property;
import java.util.Arrays;

/** What the sentences of a board mean for a turn: each noun's properties, and what it turns into. */
public final class RuleTable implements SentenceScanner.Listener {
    // One bit for each Property.
    public static final int YOU = 1;
    public static final int WIN = 2;
    public static final int STOP = 4;
    public static final int PUSH = 8;
    public static final int DEFEAT = 16;
    public static final int SINK = 32;
    public static final int FRAIL = 64;

    private static final long NO_TRANSFORM = Long.MAX_VALUE;

    /** Smaller than every key, so X IS X outranks every transform. */
    private static final long STAYS = -1;

    private final Board board;
    private final Symbols symbols;
    private final SentenceScanner scanner;
    private final int[] properties;
    private final long[] transforms;
    private final IntSet predicateNouns;
    private final IntList youNouns = new IntList();
    private final IntList sinkNouns = new IntList();
    private final IntList changingNouns = new IntList();
    private int fingerprint;

    /** Reads the board. */
    public RuleTable(Board board) {
        this.board = board;
        symbols = board.symbols();
        if (symbols.count() > ReadingOrder.MOST_SYMBOLS) {
            throw new IllegalArgumentException("too many different nouns: " + symbols.count());
        }
        scanner = new SentenceScanner(board);
        properties = new int[symbols.count() * 2];
        transforms = new long[symbols.count()];
        predicateNouns = new IntSet(symbols.count());
        board.takeNeedsReading();
        read();
    }

    static int bit(Property property) {
        return switch (property) {
            case YOU -> YOU;
            case WIN -> WIN;
            case STOP -> STOP;
            case PUSH -> PUSH;
            case DEFEAT -> DEFEAT;
            case SINK -> SINK;
            case FRAIL -> FRAIL;
        };
    }

    /** Reads the board again if its words may say something else, and returns whether it did. */
    public boolean refresh() {
        boolean needed = board.takeNeedsReading();
        if (needed) {
            read();
        }
        return needed;
    }

    public int properties(int thing) {
        return properties[board.type(thing)];
    }

    public int propertiesOf(int noun) {
        return properties[noun * 2];
    }

    public boolean is(int thing, int anyProperty) {
        return (properties(thing) & anyProperty) != 0;
    }

    /** Returns the noun that this noun's objects turn into, or {@link Board#NONE}. */
    public int becomes(int noun) {
        long key = transforms[noun];
        return key == NO_TRANSFORM || key == STAYS ? Board.NONE : ReadingOrder.predicate(key);
    }

    /** Returns whether X IS X holds for this noun. */
    public boolean stays(int noun) {
        return transforms[noun] == STAYS;
    }

    public IntList youNouns() {
        return youNouns;
    }

    public IntList sinkNouns() {
        return sinkNouns;
    }

    public IntList changingNouns() {
        return changingNouns;
    }

    /** Returns a hash of what the rules do. */
    public int fingerprint() {
        return fingerprint;
    }

    private void read() {
        for (int type = 0; type < properties.length; type += 2) {
            properties[type] = 0;
            properties[type + 1] = PUSH;
        }
        Arrays.fill(transforms, NO_TRANSFORM);
        scanner.scan(this);
        youNouns.clear();
        sinkNouns.clear();
        changingNouns.clear();
        fingerprint = 0;
        for (int noun = 0; noun < transforms.length; noun++) {
            if ((properties[noun * 2] & YOU) != 0) {
                youNouns.add(noun);
            }
            if ((properties[noun * 2] & SINK) != 0) {
                sinkNouns.add(noun);
            }
            fingerprint = (fingerprint * 8191 + properties[noun * 2]) * 8191 + becomes(noun);
            if (becomes(noun) != Board.NONE) {
                changingNouns.add(noun);
            }
        }
    }

    /** Takes time in step with the sentence's words, never with its sources. */
    @Override
    public void sentence(int first, int is, int last, int step) {
        int granted = 0;
        int target = Board.NONE;
        int targetCell = Board.NONE;
        predicateNouns.clear();
        for (int cell = is + step; cell <= last; cell += 2 * step) {
            for (int word = board.firstIn(cell); word != Board.NONE; word = board.nextInCell(word)) {
                int role = board.role(word);
                int symbol = board.symbol(word);
                if (role == Symbols.PROPERTY) {
                    granted |= symbols.property(symbol);
                } else if (role == Symbols.NOUN) {
                    predicateNouns.add(symbol);
                    // Only the earliest noun of a sentence can win a transform.
                    if (target == Board.NONE || (cell == targetCell && symbol < target)) {
                        target = symbol;
                        targetCell = cell;
                    }
                }
            }
        }
        for (int cell = first; cell < is; cell += 2 * step) {
            for (int word = board.firstIn(cell); word != Board.NONE; word = board.nextInCell(word)) {
                if (board.role(word) != Symbols.NOUN) {
                    continue;
                }
                int subject = board.symbol(word);
                properties[subject * 2] |= granted;
                if (target != Board.NONE) {
                    long key = predicateNouns.has(subject)
                            ? STAYS
                            : ReadingOrder.key(
                                    first,
                                    (cell - first) / step,
                                    (targetCell - first) / step,
                                    step > 1,
                                    subject,
                                    target);
                    transforms[subject] = Math.min(transforms[subject], key);
                }
            }
        }
    }
}
