package dev.miau.engine.solve;

import dev.miau.engine.internal.search.Goal;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Route;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Searches for wins that break claims, which share one allowance of time. Each claim first gets the fast search, which also ends in a
 * proof on a small level. What time is left goes to those still open, and last to making each refuting win the shortest.
 */
final class ClaimSearch {
    private final SearchRun run;
    private final List<Claim> claims;
    private final Map<Integer, Solution> solutions = new HashMap<>();
    private final List<Integer> valid;

    private ClaimSearch(SearchRun run, List<Claim> claims) {
        this.run = run;
        this.claims = claims;
        valid = IntStream.range(0, Math.min(claims.size(), Limits.CLAIMS))
                .filter(place -> claims.get(place).fault().isEmpty())
                .boxed()
                .toList();
    }

    /** Takes the expected route, if there is one: a refuting win may be near it, or be that very route. */
    static List<ClaimResult> check(SearchRun run, List<Claim> claims, @Nullable Route expected, boolean shortest) {
        ClaimSearch search = new ClaimSearch(run, claims);
        search.find(expected, shortest);
        return IntStream.range(0, claims.size())
                .mapToObj(place -> new ClaimResult(claims.get(place), search.solutions.get(place)))
                .toList();
    }

    private void find(@Nullable Route expected, boolean shortest) {
        inTurn(valid, (place, parts) -> run.any(goal(place), expected, parts));
        inTurn(
                where(solution -> solution.limit().equals(Optional.of(Solution.Limit.TIME)) && run.hasTime()),
                (place, parts) -> run.best(goal(place), expected, parts));
        inTurn(
                where(solution -> shortest && solution.route().isPresent() && !solution.isShortest()),
                (place, parts) ->
                        run.shorten(goal(place), solution(place).route().orElseThrow(), parts));
    }

    private void inTurn(List<Integer> places, BiFunction<Integer, Integer, Solution> search) {
        for (int i = 0; i < places.size(); i++) {
            solutions.put(places.get(i), search.apply(places.get(i), places.size() - i));
        }
    }

    private List<Integer> where(Predicate<Solution> test) {
        return valid.stream().filter(place -> test.test(solution(place))).toList();
    }

    private Solution solution(int place) {
        return Objects.requireNonNull(solutions.get(place));
    }

    private Goal goal(int place) {
        return Goal.refuting(claims.get(place));
    }
}
