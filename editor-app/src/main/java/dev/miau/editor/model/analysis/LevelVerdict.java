package dev.miau.editor.model.analysis;

import dev.miau.editor.text.ClaimTally;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.SearchText;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Outcome;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import java.util.ArrayList;
import java.util.List;

/**
 * What is known of a level's wins, in the words that every part of the window uses. It names what was proven, and no more.
 *
 * @param grade how good that is
 * @param text short enough for the level list
 * @param details each thing that is proven, found or still open, as a sentence
 */
public record LevelVerdict(Grade grade, String text, List<String> details) {
    /** What the searches came to. */
    public enum Grade {
        OPEN,
        PROVEN,
        SHORTCUT,
        FAILED
    }

    static final LevelVerdict NOT_KNOWN = new LevelVerdict(
            Grade.OPEN, "not known yet", List.of("A small search runs after each edit. Solve goes further."));

    /** Returns whether the author has something to mend. */
    public boolean isTrouble() {
        return grade == Grade.SHORTCUT || grade == Grade.FAILED;
    }

    static LevelVerdict of(
            SearchFacts facts, Fixture fixture, int movesToBeat, boolean routeWins, boolean expectsCrumble) {
        List<Claim> claims = fixture.intent().claims();
        Route best = facts.best();
        if (facts.isUnwinnable()) {
            // A regression fixture that pins another ending, and claims nothing, has no need of a win.
            Outcome pinned = fixture.expected().outcome();
            boolean meant =
                    pinned != null && pinned.status() != null && pinned.status() != Status.WON && claims.isEmpty();
            return new LevelVerdict(
                    meant || fixture.level().things().isEmpty() ? Grade.OPEN : Grade.FAILED,
                    "cannot be won",
                    List.of("It is proven that no route wins."
                            + (claims.isEmpty() ? "" : " Every claim holds only for that reason.")));
        }
        List<String> parts = new ArrayList<>();
        List<String> details = new ArrayList<>();
        boolean shorter = best != null && best.length() < movesToBeat;
        boolean settled = routeWins && !shorter && facts.isBestProven();
        describeLength(facts, movesToBeat, settled, parts, details);
        boolean skips = expectsCrumble && facts.refutation(SearchFacts.CRUMBLES).isPresent();
        if (expectsCrumble) {
            boolean holds = facts.holds(SearchFacts.CRUMBLES);
            details.add(
                    skips
                            ? "There is a win in which nothing crumbles."
                            : holds
                                    ? "Proven: something crumbles in every win."
                                    : "Not known: whether there is a win in which nothing crumbles.");
            settled &= holds;
        }
        if (skips) {
            parts.add(shorter ? 1 : 0, "a win with no crumble");
        }
        ClaimTally tally = ClaimTally.of(
                fixture, facts::holds, claim -> facts.refutation(claim).isPresent());
        if (!claims.isEmpty()) {
            // What is wrong comes first, beside the sign.
            parts.add(tally.refuted() + tally.faulty() > 0 ? 0 : parts.size(), tally.toString());
        }
        details.add(
                claims.isEmpty()
                        ? "The level has no claims, so a longer win may still skip its idea."
                        : Phrases.capital(tally.toString()) + ".");
        if (facts.allWays()) {
            details.add("Proven: every win is by "
                    + (facts.ways().size() == 1
                            ? "one pair"
                            : "one of " + facts.ways().size() + " pairs") + " of YOU and WIN nouns.");
        }
        Grade grade = tally.refuted() > 0
                ? Grade.FAILED
                : shorter || skips || tally.faulty() > 0
                        ? Grade.SHORTCUT
                        : settled && tally.proven() == claims.size() ? Grade.PROVEN : Grade.OPEN;
        return new LevelVerdict(grade, String.join(" · ", parts), List.copyOf(details));
    }

    private static void describeLength(
            SearchFacts facts, int movesToBeat, boolean noneShorter, List<String> parts, List<String> details) {
        Route best = facts.best();
        String known = facts.ruledOut() > 0 ? " There is " + SearchText.noWinWithin(facts.ruledOut()) + "." : "";
        if (best == null) {
            parts.add(NOT_KNOWN.text);
            details.add("Not known: whether the level can be won." + known);
            return;
        }
        String length = (facts.isBestProven() ? "" : "≤ ") + Phrases.number(best.length());
        if (best.length() < movesToBeat) {
            parts.add("a shorter win: " + length);
            details.add(
                    "A win takes " + Phrases.count(movesToBeat - best.length(), "move") + " fewer than expectedRoute.");
        } else {
            parts.add(noneShorter ? "no shorter win" : "shortest win: " + length);
        }
        details.add(
                facts.isBestProven()
                        ? "Proven: no route wins in fewer than " + Phrases.count(best.length(), "move") + "."
                        : "Not known: whether a route wins in fewer than " + Phrases.count(best.length(), "move") + "."
                                + known);
    }
}
