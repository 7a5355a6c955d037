package dev.miau.editor.text;

import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Limits;
import java.util.List;
import java.util.function.Predicate;

/**
 * How a level's claims stand.
 *
 * @param faulty those with a wrong value, past the limit, or that say less than they seem to. None of them counts as proven or refuted
 */
public record ClaimTally(int all, int proven, int refuted, int faulty) {
    public static ClaimTally of(Fixture fixture, Predicate<Claim> isProven, Predicate<Claim> isRefuted) {
        List<Claim> claims = fixture.intent().claims();
        List<Claim> sound = claims.stream()
                .limit(Limits.CLAIMS)
                .filter(claim ->
                        claim.fault().isEmpty() && claim.doubt(fixture.level()).isEmpty())
                .toList();
        return new ClaimTally(
                claims.size(),
                (int) sound.stream().filter(isProven).count(),
                (int) sound.stream().filter(isRefuted).count(),
                claims.size() - sound.size());
    }

    /** Returns "all 3 claims hold", or else the worst, such as "1 of 3 claims refuted". */
    @Override
    public String toString() {
        if (proven == all) {
            return all == 1 ? "the claim holds" : (all == 2 ? "both" : "all " + all) + " claims hold";
        }
        String state = refuted > 0 ? "refuted" : faulty > 0 ? "faulty" : "not known";
        return all == 1
                ? "the claim is " + state
                : (refuted > 0 ? refuted : faulty > 0 ? faulty : all - proven) + " of " + all + " claims " + state;
    }
}
