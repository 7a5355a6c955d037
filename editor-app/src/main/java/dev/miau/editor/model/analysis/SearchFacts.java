package dev.miau.editor.model.analysis;

import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import dev.miau.engine.solve.Audit;
import dev.miau.engine.solve.ClaimResult;
import dev.miau.engine.solve.PossibleRules;
import dev.miau.engine.solve.Solution;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What searches have found and proven of one level. Facts only add up, so a search that a limit ends takes nothing away.
 *
 * @param best the shortest win known
 * @param ruledOut no win has this many moves or fewer; {@link Limits#MOVES} if there is none at all
 * @param proven the claims that hold, each {@link #bare}
 * @param refuted the others that are settled, each with the shortest win known to break it
 * @param ways the shortest win by each pair of nouns found
 * @param allWays whether it is proven that there is no other pair
 * @param possible the rules that can form and break
 */
public record SearchFacts(
        @Nullable Route best,
        int ruledOut,
        Set<Claim> proven,
        Map<Claim, Route> refuted,
        List<Audit.Way> ways,
        boolean allWays,
        @Nullable PossibleRules possible) {
    static final SearchFacts NONE = new SearchFacts(null, 0, Set.of(), Map.of(), List.of(), false, null);

    /** What the audit asks of a level whose expected route has a crumble. */
    static final Claim CRUMBLES = Claim.of("crumbled");

    /** Returns a claim without what does not bear on its truth. */
    static Claim bare(Claim claim) {
        return new Claim(claim.event(), claim.fields(), claim.atLeast(), claim.atMost(), null, Extras.NONE);
    }

    static SearchFacts ofWin(@Nullable Route win, int ruledOut) {
        return new SearchFacts(win, ruledOut, Set.of(), Map.of(), List.of(), false, null);
    }

    static SearchFacts of(Solution solution) {
        return ofWin(
                solution.route().orElse(null),
                solution.result() == Solution.Result.UNSOLVABLE ? Limits.MOVES : solution.ruledOut());
    }

    static SearchFacts of(PossibleRules possible) {
        return new SearchFacts(null, 0, Set.of(), Map.of(), List.of(), false, possible);
    }

    static SearchFacts ofClaim(Claim claim, @Nullable Route refutation) {
        return refutation == null
                ? new SearchFacts(null, 0, Set.of(bare(claim)), Map.of(), List.of(), false, null)
                : new SearchFacts(refutation, 0, Set.of(), Map.of(bare(claim), refutation), List.of(), false, null);
    }

    static SearchFacts of(List<ClaimResult> results) {
        return results.stream()
                .filter(result -> result.answer() == ClaimResult.Answer.HOLDS
                        || result.route().isPresent())
                .map(result -> ofClaim(result.claim(), result.route().orElse(null)))
                .reduce(NONE, SearchFacts::plus);
    }

    static SearchFacts of(Audit audit, Fixture fixture) {
        List<Audit.Way> ways = audit.ways().orElse(List.of());
        boolean allWays = audit.ways().isPresent() && audit.limit().isEmpty();
        Route first =
                ways.isEmpty() ? audit.shorter().orElse(null) : ways.get(0).route();
        int ruledOut = audit.provesNoShorterWin() ? Audit.movesToBeat(fixture).orElseThrow() - 1 : 0;
        if (first != null && (audit.limit().isEmpty() || !ways.isEmpty())) {
            ruledOut = first.length() - 1;
        } else if (allWays || audit.claimsHoldVacuously()) {
            ruledOut = Limits.MOVES;
        }
        SearchFacts facts = new SearchFacts(first, ruledOut, Set.of(), Map.of(), ways, allWays, null)
                .plus(ofWin(audit.shorter().orElse(null), 0))
                .plus(of(audit.claims()));
        return audit.provesCrumbling() || audit.withoutCrumbling().isPresent()
                ? facts.plus(ofClaim(CRUMBLES, audit.withoutCrumbling().orElse(null)))
                : facts;
    }

    SearchFacts plus(SearchFacts more) {
        Set<Claim> allProven = new HashSet<>(proven);
        allProven.addAll(more.proven);
        Map<Claim, Route> allRefuted = new HashMap<>(refuted);
        more.refuted.forEach((claim, route) -> allRefuted.merge(claim, route, SearchFacts::shorter));
        boolean keepsPossible = more.possible == null || (possible != null && worth(possible) > worth(more.possible));
        return new SearchFacts(
                best == null ? more.best : more.best == null ? best : shorter(best, more.best),
                Math.max(ruledOut, more.ruledOut),
                allProven,
                allRefuted,
                more.ways.size() > ways.size() ? more.ways : ways,
                allWays || more.allWays,
                keepsPossible ? possible : more.possible);
    }

    public boolean isUnwinnable() {
        return best == null && ruledOut >= Limits.MOVES;
    }

    public boolean isBestProven() {
        return best != null && ruledOut >= best.length() - 1;
    }

    public boolean holds(Claim claim) {
        return claim.fault().isEmpty() && (isUnwinnable() || proven.contains(bare(claim)));
    }

    public Optional<Route> refutation(Claim claim) {
        return Optional.ofNullable(refuted.get(bare(claim)))
                .filter(route -> claim.fault().isEmpty());
    }

    boolean isOpen(Claim claim) {
        return claim.fault().isEmpty() && !holds(claim) && refutation(claim).isEmpty();
    }

    /** Of two that are as long, the first in the order U, D, L, R stays, which is the one that the commands give. */
    private static Route shorter(Route one, Route other) {
        int order = one.length() != other.length()
                ? one.length() - other.length()
                : Arrays.compare(one.moves().toArray(Move[]::new), other.moves().toArray(Move[]::new));
        return order <= 0 ? one : other;
    }

    private static int worth(PossibleRules possible) {
        return possible.limit().isEmpty()
                ? Integer.MAX_VALUE
                : possible.forms().size() + possible.breaks().size();
    }
}
