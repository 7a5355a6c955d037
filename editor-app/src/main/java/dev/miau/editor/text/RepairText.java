package dev.miau.editor.text;

import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.repair.Repairs;
import dev.miau.engine.repair.Shortcut;

/** Puts repairs into words, for the window and the command alike. */
public final class RepairText {
    private RepairText() {}

    /** Returns a phrase such as "3,120 single edits, 40 pairs; 12 closed the known shortcuts and were searched". */
    public static String tried(Repairs.Tried tried) {
        return Phrases.count(tried.singles(), "single edit")
                + (tried.pairs() == 0 ? "" : " and " + Phrases.count(tried.pairs(), "pair")) + " replayed, "
                + Phrases.number(tried.searched()) + " searched";
    }

    /** Says why there is no repair to list. */
    public static String whyNone(Repairs repairs, Fixture fixture) {

        String stopped = repairs.limit()
                .map(limit -> " before " + SearchText.stoppedBy(limit))
                .orElse("");
        return switch (repairs.need()) {
            case NONE ->
                repairs.hasWinningRoute()
                        ? "nothing to repair: the audit finds nothing"
                        : "nothing to repair: no claim is refuted, and there is no winning expectedRoute to compare with";
            case UNKNOWN -> "no shortcut was found" + stopped;
            case ROUTE ->
                "a repair keeps expectedRoute, and there is none that wins on its last move. Record one first";
            case REPAIR ->
                (stopped.isEmpty()
                                ? "no single edit, and no pair that was tried, keeps "
                                        + (fixture.intent().otherRoutes().isEmpty()
                                                ? "the route"
                                                : "expectedRoute and otherRoutes")
                                        + " and closes every shortcut"
                                : "no repair was found" + stopped)
                        + ". Tried adding a blocker, removing, moving and trimming: " + tried(repairs.tried());
        };
    }

    /** Returns a phrase such as "a win in 8 moves" or "a win that refutes “Every win forms FLAG IS WIN”". */
    public static String shortcut(Shortcut shortcut) {
        Claim claim = shortcut.claim();
        String length = "a win in " + Phrases.count(shortcut.route().length(), "move");
        return claim == null
                ? length
                : length
                        + (claim.equals(Claim.of("crumbled"))
                                ? " with no crumble"
                                : " that refutes “" + ClaimText.of(claim) + "”");
    }
}
