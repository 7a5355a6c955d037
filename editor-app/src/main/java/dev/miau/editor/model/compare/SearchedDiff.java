package dev.miau.editor.model.compare;

import dev.miau.editor.text.ClaimText;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.check.Checker;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import dev.miau.engine.solve.ClaimResult;
import dev.miau.engine.solve.Solution;
import dev.miau.engine.solve.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What searches say of two versions of a level.
 *
 * @param before the search for the shortest win of the older, if there is one that can be played
 * @param after the same of the newer
 * @param claims the answers to the claims of the newer
 * @param newlyRefuted the places of those that are refuted, and that the older did not make or was not seen to break
 */
public record SearchedDiff(
        @Nullable Solution before, Solution after, List<ClaimResult> claims, List<Integer> newlyRefuted) {
    /** Returns nothing if the newer cannot be played. Each of up to four searches has the solver's limits. */
    public static Optional<SearchedDiff> of(@Nullable Fixture older, Fixture newer, Solver solver) {
        if (!isPlayable(newer)) {
            return Optional.empty();
        }
        Optional<Fixture> old = Optional.ofNullable(older).filter(SearchedDiff::isPlayable);
        List<ClaimResult> claims = solver.checkClaims(newer);
        List<Integer> refuted = IntStream.range(0, claims.size())
                .filter(place -> claims.get(place).route().isPresent())
                .boxed()
                .toList();
        Set<Claim> known = old.filter(any -> !refuted.isEmpty()).map(solver::checkClaims).orElse(List.of()).stream()
                .filter(result -> result.route().isPresent())
                .map(result -> bare(result.claim()))
                .collect(Collectors.toSet());
        Solution after = solver.solveBest(newer);
        return Optional.of(new SearchedDiff(
                old.map(it -> it.level().equals(newer.level()) ? after : solver.solveBest(it))
                        .orElse(null),
                after,
                claims,
                refuted.stream()
                        .filter(place -> !known.contains(bare(claims.get(place).claim())))
                        .toList()));
    }

    public boolean isComplete() {
        return (before == null || before.limit().isEmpty())
                && after.limit().isEmpty()
                && claims.stream().noneMatch(claim -> claim.answer() == ClaimResult.Answer.UNKNOWN);
    }

    /** Returns lines such as "shortest win 14 → 8". */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        String now = length(after);
        lines.add("shortest win "
                + (before == null
                        ? now
                        : length(before).equals(now) ? now + ", as before" : length(before) + " → " + now)
                + after.route()
                        .filter(any -> before != null && !length(before).equals(now))
                        .map(route -> ": " + route)
                        .orElse(""));
        for (int place = 0; place < claims.size(); place++) {
            ClaimResult result = claims.get(place);
            String claim = "“" + ClaimText.of(result.claim()) + "”";
            if (newlyRefuted.contains(place)) {
                lines.add("newly refuted: " + claim + ", by " + result.route().orElseThrow());
            } else if (result.answer() == ClaimResult.Answer.UNKNOWN) {
                lines.add("not known: " + claim);
            }
        }
        return lines;
    }

    private static String length(Solution solution) {
        return solution.route()
                .map(route -> (solution.limit().isEmpty() ? "" : "at most ") + Phrases.number(route.length()))
                .orElse(solution.limit().isEmpty() ? "none" : "not known");
    }

    private static Claim bare(Claim claim) {
        return new Claim(claim.event(), claim.fields(), claim.atLeast(), claim.atMost(), null, Extras.NONE);
    }

    private static boolean isPlayable(Fixture fixture) {
        return new Checker(World.of(List.of(fixture)))
                .inspect(fixture)
                .whyUnplayable()
                .isEmpty();
    }
}
