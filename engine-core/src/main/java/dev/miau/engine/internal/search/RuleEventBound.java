package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.RuleSet;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.board.Symbols;
import dev.miau.engine.level.Claim;

/** The moves before one rule could be added, or removed, whether or not the game can then be won. */
final class RuleEventBound implements Heuristic {
    private final Symbols symbols;
    private final RuleOutlook outlook;
    private final PlacementFinder finder;
    private final RuleSet rules;
    private final int rule;
    private final boolean adds;

    RuleEventBound(SearchBoard searchBoard, StaticAnalysis analysis, Claim ruleEvent) {
        Board board = searchBoard.referee().board();
        symbols = board.symbols();
        outlook = new RuleOutlook(searchBoard.referee(), analysis, true);
        finder = new PlacementFinder(board, analysis, new boolean[board.cellCount()]);
        rules = new RuleSet(board);
        // RuleSurvey names no rule, and makes no use of this bound.
        String text = ruleEvent.fields().get(Claim.Field.RULE);
        rule = text == null ? Board.NONE : RuleSet.number(symbols, text);
        adds = ruleEvent.event().equals("ruleAdded");
    }

    @Override
    public int guess(int before) {
        int moves = moves(0, NEVER);
        return moves == NEVER ? Distances.FAR : moves;
    }

    @Override
    public int moves(int enough, int most) {
        if (rule == Board.NONE) {
            return NEVER;
        }
        int subject = rule / symbols.count();
        int predicate = rule % symbols.count();
        boolean holds = rules.read().has(rule);
        if (holds && (!adds || symbols.property(predicate) != RuleTable.YOU)) {
            return adds ? 2 : 1;
        }
        int best = Math.min(most, Distances.FAR - 1) + 1;
        // A YOU rule can break and form again only if another keeps the game going meanwhile.
        long subjects = holds ? otherNouns(subject) : StaticAnalysis.bit(subject);
        finder.find(subjects, StaticAnalysis.bit(predicate), best);
        if (finder.size() > 0) {
            outlook.reset();
            outlook.findRules(best);
        }
        for (int i = 0; i < finder.size(); i++) {
            best = Math.min(best, outlook.time(finder.get(i), best));
        }
        // A rule can form and be sunk in one turn, so its removal may need no more moves than its forming.
        return best >= Distances.FAR ? NEVER : Math.max(1, holds ? best + 1 : best);
    }

    private long otherNouns(int noun) {
        long others = 0;
        for (int symbol = 0; symbol < symbols.count(); symbol++) {
            others |= symbol != noun && symbols.role(symbol) == Symbols.NOUN ? StaticAnalysis.bit(symbol) : 0;
        }
        return others;
    }
}
