package dev.miau.engine.internal.board;

/** The rules that a board's sentences give, each as one number. {@link RuleTable} keeps only what they do. */
public final class RuleSet implements SentenceScanner.Listener {
    private final Board board;
    private final SentenceScanner scanner;
    private final IntSet known;
    private final IntSet subjects;
    private final IntSet seenPredicates;
    private final IntList predicates = new IntList();
    private final IntList rules = new IntList();

    /** It is empty until it is {@link #read}. */
    public RuleSet(Board board) {
        this.board = board;
        int symbols = board.symbols().count();
        scanner = new SentenceScanner(board);
        known = new IntSet(symbols * symbols);
        subjects = new IntSet(symbols);
        seenPredicates = new IntSet(symbols);
    }

    public static int number(Symbols symbols, int subject, int predicate) {
        return subject * symbols.count() + predicate;
    }

    /** Takes a text such as ROCK IS PUSH. Returns {@link Board#NONE} if the level lacks one of its names. */
    public static int number(Symbols symbols, String text) {
        int subject = symbols.of(text.substring(0, text.indexOf(' ')));
        int predicate = symbols.of(text.substring(text.lastIndexOf(' ') + 1));
        return subject == Board.NONE || predicate == Board.NONE ? Board.NONE : number(symbols, subject, predicate);
    }

    public static String text(Symbols symbols, int rule) {
        return symbols.name(rule / symbols.count()) + " IS " + symbols.name(rule % symbols.count());
    }

    /** Takes the board as it stands now. */
    public RuleSet read() {
        known.clear();
        rules.clear();
        scanner.scan(this);
        return this;
    }

    public boolean has(int rule) {
        return rule != Board.NONE && known.has(rule);
    }

    /** Returns them in no particular order. */
    public IntList rules() {
        return rules;
    }

    @Override
    public void sentence(int first, int is, int last, int step) {
        predicates.clear();
        seenPredicates.clear();
        subjects.clear();
        for (int cell = is + step; cell <= last; cell += 2 * step) {
            for (int word = board.firstIn(cell); word != Board.NONE; word = board.nextInCell(word)) {
                if ((board.role(word) & Symbols.PREDICATE) != 0 && seenPredicates.add(board.symbol(word))) {
                    predicates.add(board.symbol(word));
                }
            }
        }
        for (int cell = first; cell < is; cell += 2 * step) {
            for (int word = board.firstIn(cell); word != Board.NONE; word = board.nextInCell(word)) {
                if (board.role(word) == Symbols.NOUN && subjects.add(board.symbol(word))) {
                    addRulesOf(board.symbol(word));
                }
            }
        }
    }

    private void addRulesOf(int subject) {
        for (int i = 0; i < predicates.size(); i++) {
            int rule = number(board.symbols(), subject, predicates.get(i));
            if (known.add(rule)) {
                rules.add(rule);
            }
        }
    }
}
