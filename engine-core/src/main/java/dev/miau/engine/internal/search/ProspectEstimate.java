package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import org.jspecify.annotations.Nullable;

/** A win waits for its rules, as {@link Prospects} and {@link Errands} count them, and for its two objects to meet. */
final class ProspectEstimate extends Estimate {
    private static final int CACHE_BITS = 15;
    private static final int MOST_PAIRS = 200;

    /** Of many placements about this many are followed up. The rest are known only to take longer. */
    private static final int NEAREST_PLACEMENTS = 32;

    private final Board board;
    private final Survey survey;
    private final Reach reach;
    private final Placements placements;
    private final Prospects prospects;
    private final Errands errands;
    private final int firstObjectCode;
    private final int horizon;
    private final @Nullable Outlook[] cache = new Outlook[1 << CACHE_BITS];

    /** What follows from one arrangement of the words, and the nouns that have objects. */
    private static final class Outlook {
        private final int[] words;
        private final long present;
        private final int[] prospects;
        private final int @Nullable [] errands;

        Outlook(int[] words, long present, int[] prospects, int @Nullable [] errands) {
            this.words = words;
            this.present = present;
            this.prospects = prospects;
            this.errands = errands;
        }
    }

    ProspectEstimate(Cursor cursor, Survey survey, Goal goal) {
        board = cursor.referee().board();
        this.survey = survey;
        reach = survey.reach();
        placements = new Placements(board, reach);
        prospects = new Prospects(board, survey, goal);
        errands = new Errands(cursor.referee(), survey);
        firstObjectCode = cursor.firstObjectCode();
        horizon = chooseHorizon();
    }

    @Override
    int moves(Delta position) {
        Outlook outlook = outlookOf(position);
        int ready = NEVER;
        int later = horizon;
        for (int prospect : outlook.prospects) {
            int forRules = Prospects.moves(prospect);
            if (forRules >= Math.min(ready, later)) {
                break;
            }
            int moves = Math.max(forRules, distance(Prospects.oneNoun(prospect), Prospects.otherNoun(prospect)));
            if (forRules == 0) {
                ready = Math.min(ready, moves);
            } else {
                later = Math.min(later, moves);
            }
        }
        if (later < ready && outlook.errands != null) {
            later = Math.max(later, errands.moves(outlook.errands, later, Math.min(ready, horizon)));
        }
        return Math.max(1, Math.min(ready, later));
    }

    private int chooseHorizon() {
        placements.find(survey.possibleNouns(), prospects.predicates() | errands.nouns(), NEVER);
        // With no horizon, a level that cannot be won at all is seen at once.
        if (placements.size() <= NEAREST_PLACEMENTS * 2
                || prospects.find(placements, presentNouns(), NEVER).length == 0) {
            return NEVER;
        }
        IntList moves = new IntList();
        for (int i = 0; i < placements.size(); i++) {
            moves.add(placements.get(i).moves());
        }
        moves.sort();
        return Math.max(2, moves.get(NEAREST_PLACEMENTS));
    }

    private long presentNouns() {
        long present = 0;
        for (long rest = survey.possibleNouns(); rest != 0; rest &= rest - 1) {
            present |= board.firstObject(Long.numberOfTrailingZeros(rest)) != Board.NONE ? Long.lowestOneBit(rest) : 0;
        }
        return present;
    }

    private Outlook outlookOf(Delta position) {
        long present = presentNouns();
        int count = 0;
        int hash = Long.hashCode(present) * 0x9E3779B9;
        for (; count < position.size() && position.get(count) < firstObjectCode; count++) {
            hash = (Integer.rotateLeft(hash, 13) ^ position.get(count)) * 0x9E3779B9;
        }
        int slot = hash >>> (Integer.SIZE - CACHE_BITS);
        Outlook known = cache[slot];
        if (known == null
                || known.present != present
                || known.words.length != count
                || !position.startsWith(known.words)) {
            known = look(position.first(count), present);
            cache[slot] = known;
        }
        return known;
    }

    private Outlook look(int[] words, long present) {

        long nouns = errands.nouns();
        placements.find(survey.possibleNouns(), prospects.predicates() | nouns, horizon);
        int[] found = prospects.find(placements, present, horizon);
        return new Outlook(words, present, found, found.length == 0 ? null : errands.find(placements, nouns));
    }

    /** All that moves in a turn moves the same way, so two objects come at most one step closer. */
    private int distance(int oneNoun, int otherNoun) {
        int nearest = oneNoun == otherNoun ? 0 : NEVER;
        int pairs = 0;
        for (int one = board.firstObject(oneNoun); one != Board.NONE && nearest > 0; one = board.nextAlike(one)) {
            int x = reach.x[board.cell(one)];
            int y = reach.y[board.cell(one)];
            for (int other = board.firstObject(otherNoun); other != Board.NONE; other = board.nextAlike(other)) {
                int cell = board.cell(other);
                nearest = Math.min(nearest, Math.abs(reach.x[cell] - x) + Math.abs(reach.y[cell] - y));
                if (++pairs > MOST_PAIRS) {
                    return 0;
                }
            }
        }
        return nearest;
    }
}
