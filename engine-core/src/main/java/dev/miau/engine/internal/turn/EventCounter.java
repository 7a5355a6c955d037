package dev.miau.engine.internal.turn;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.RuleSet;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Level;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Counts the events of a turn that match a claim. Verifying a route and searching for one both count with this. */
public final class EventCounter implements TurnListener {
    /** Stands for a field that the claim leaves open. */
    private static final int ANY = -2;

    /** Stands for a name that the level does not have. Unlike {@link Board#NONE}, it is no result of a crumble. */
    private static final int ABSENT = -3;

    private enum Type {
        RULE_ADDED,
        RULE_REMOVED,
        TRANSFORMED,
        CRUMBLED,
        HANDOVER,
        SUNK,
        DEFEATED,
        MOVED,
        WON
    }

    private final Board board;
    private final RuleTable rules;
    private final Type type;
    private final int rule;
    private final int word;
    private final int noun;
    private final int to;
    private final int by;
    private final @Nullable RuleDiff ruleDiff;
    private final boolean namesThing;
    private int thing = Board.NONE;
    private int count;

    /** Takes a referee at the start of the level, with its things in the level's order, and a claim with no fault. */
    public EventCounter(Level level, Referee referee, Claim claim) {
        board = referee.board();
        rules = referee.rules();
        type = Type.valueOf(claim.event().replaceAll("(?=[A-Z])", "_").toUpperCase(Locale.ROOT));
        String text = claim.fields().get(Claim.Field.RULE);
        rule = text == null ? ANY : RuleSet.number(board.symbols(), text);
        word = symbol(claim, Claim.Field.WORD);
        noun = symbol(claim, Claim.Field.NOUN);
        to = symbol(claim, Claim.Field.TO);
        by = symbol(claim, Claim.Field.BY);
        ruleDiff = type == Type.RULE_ADDED || type == Type.RULE_REMOVED ? new RuleDiff(board) : null;
        String id = claim.fields().get(Claim.Field.ID);
        namesThing = id != null;
        startFromBoard(IntStream.range(0, level.things().size())
                .filter(index -> level.things().get(index).id().equals(id))
                .findFirst()
                .orElse(Board.NONE));
    }

    /** Returns the thing whose id the claim names, or {@link Board#NONE}. */
    public int thing() {
        return thing;
    }

    /** Takes the board as the position that turns are played from, and the thing that has the claim's id there. */
    public void startFromBoard(int named) {
        thing = named;
        if (ruleDiff != null) {
            ruleDiff.startFromBoard();
        }
    }

    public void startTurn() {
        count = 0;
        if (ruleDiff != null) {
            ruleDiff.startTurn();
        }
    }

    /** Takes the turn that was played as the position that the next is played from. */
    public void keepTurn() {
        if (ruleDiff != null) {
            ruleDiff.keepTurn();
        }
    }

    /** Returns how many events have matched since the turn started. */
    public int count() {
        return count;
    }

    /** Only a claim about rules has one. */
    public RuleDiff ruleDiff() {
        return Objects.requireNonNull(ruleDiff);
    }

    public boolean countsStepsOf(int mover) {
        return matches(Type.MOVED, mover);
    }

    @Override
    public void moved(int mover, int cell) {
        note(matches(Type.MOVED, mover));
    }

    @Override
    public void transformed(int object, int result) {
        note(matches(Type.TRANSFORMED, object) && (to == ANY || to == result));
    }

    @Override
    public void crumbled(int object, int result) {
        note(matches(Type.CRUMBLED, object) && (to == ANY || to == result));
    }

    @Override
    public void handover(int object) {
        note(matches(Type.HANDOVER, object));
    }

    @Override
    public void sunk(int sunken, int sink) {
        note(matches(Type.SUNK, sunken));
    }

    @Override
    public void defeated(int object, int deadly) {
        note(matches(Type.DEFEATED, object));
    }

    @Override
    public void won(int object, int goal) {
        boolean byThat = by == ANY;
        for (int other = board.firstIn(board.cell(object)); other != Board.NONE; other = board.nextInCell(other)) {
            byThat |= rules.is(other, RuleTable.WIN) && board.symbol(other) == by;
        }
        note(matches(Type.WON, object) && byThat);
    }

    @Override
    public void readAfterMove() {
        read(false);
    }

    @Override
    public void readAfterContact() {
        read(true);
    }

    @Override
    public void blocked(int cell) {}

    @Override
    public void frailMover(int object) {}

    private void read(boolean settling) {
        if (ruleDiff != null) {
            ruleDiff.read(settling);
            IntList changed = type == Type.RULE_ADDED ? ruleDiff.added() : ruleDiff.removed();
            count = 0;
            for (int i = 0; i < changed.size(); i++) {
                note(rule == ANY || rule == changed.get(i));
            }
        }
    }

    private boolean matches(Type event, int subject) {
        return event == type
                && (!namesThing || subject == thing)
                && (word == ANY || (board.isWord(subject) && board.symbol(subject) == word))
                && (noun == ANY || (!board.isWord(subject) && board.symbol(subject) == noun));
    }

    private void note(boolean matched) {
        count += matched ? 1 : 0;
    }

    private int symbol(Claim claim, Claim.Field field) {
        String name = claim.fields().get(field);
        if (name == null || name.equals(Claim.NOTHING)) {
            return name == null ? ANY : Board.NONE;
        }
        int symbol = board.symbols().of(name);
        return symbol == Board.NONE ? ABSENT : symbol;
    }
}
