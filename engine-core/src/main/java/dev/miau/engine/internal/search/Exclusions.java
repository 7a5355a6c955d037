package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.RuleSet;
import dev.miau.engine.internal.board.Symbols;
import dev.miau.engine.level.Claim;
import org.jspecify.annotations.Nullable;

/** What happens on no route that a goal counts. The analysis leaves it out, which often proves a claim with no search at all. */
final class Exclusions {
    private final Goal goal;
    private final Symbols symbols;
    private final int neverFormed;
    private final @Nullable RuleSet onlyRules;
    private final int neverBroken;

    /** Takes the board at the start. */
    Exclusions(Goal goal, Board board) {
        this.goal = goal;
        symbols = board.symbols();
        Claim claim = goal.claim();
        String text = claim == null ? null : claim.fields().get(Claim.Field.RULE);
        int rule = text == null ? Board.NONE : RuleSet.number(symbols, text);
        RuleSet start = goal.forbids("ruleAdded") || goal.forbids("ruleRemoved") ? new RuleSet(board).read() : null;
        boolean holds = start != null && start.has(rule);
        onlyRules = goal.forbids("ruleAdded") && text == null ? start : null;
        neverFormed = goal.forbids("ruleAdded") && !holds ? rule : Board.NONE;
        neverBroken = goal.forbids("ruleRemoved") && holds ? rule : Board.NONE;
    }

    boolean neverHolds(int subject, int predicate) {
        int rule = RuleSet.number(symbols, subject, predicate);
        return rule == neverFormed || (onlyRules != null && !onlyRules.has(rule));
    }

    /** Returns the property that a noun keeps to the end, as a bit of {@code RuleTable}, or 0. */
    int keptProperty(int noun) {
        return neverBroken != Board.NONE && neverBroken / symbols.count() == noun
                ? symbols.property(neverBroken % symbols.count())
                : 0;
    }

    /** Takes "transformed" or "crumbled". */
    boolean neverChanges(String event, int from, int to) {
        if (event.equals("transformed") && neverBroken == RuleSet.number(symbols, from, from)) {
            return true;
        }
        return goal.forbids(event)
                && goal.matches(Claim.Field.NOUN, symbols.name(from))
                && goal.matches(Claim.Field.TO, symbols.name(to));
    }
}
