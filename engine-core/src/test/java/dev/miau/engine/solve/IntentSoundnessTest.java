package dev.miau.engine.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.internal.search.Goal;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.testing.Boards;
import dev.miau.engine.testing.PlainWalk;
import dev.miau.engine.testing.RandomLevels;
import dev.miau.engine.testing.RandomPuzzles;
import dev.miau.engine.testing.Seeds;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Claims, possible rules and pinned words, against a plain walk of the whole graph of seeded small levels. */
class IntentSoundnessTest {
    /** {@code -Dsoundness=2500} makes a long run. */
    private static final int SEEDS = Integer.getInteger("soundness", 300);

    private static final int MOST_STATES = 300;
    private static final int CLAIMS_A_LEVEL = 3;
    private static final Solver SOLVER =
            new Solver().withTimeout(Duration.ofDays(1)).withThreads(1).withMaxStates(100_000);

    private final Set<String> seen = new TreeSet<>();

    @Test
    void claims() {
        Seeds.forEach(SEEDS, RandomLevels::playable, this::compareClaims);
        Seeds.forEach(SEEDS, RandomPuzzles::of, this::compareClaims);
        // Few random levels can be won with a handover or a defeat on the way.
        Seeds.forEach(
                SEEDS / 15,
                seed -> Boards.frail(
                        Map.of("SAND", "ROCK"),
                        "CAT IS YOU wall wall wall",
                        "SAND IS FRAIL wall wall wall",
                        "FLAG IS WIN wall wall wall",
                        "WALL IS STOP KEY IS DEFEAT",
                        "wall wall wall wall wall wall",
                        "cat+sand+rock . . flag wall wall",
                        "wall wall cat key wall wall"),
                this::compareClaims);
        assertThat(seen)
                .containsAll(Claim.EVENTS.stream()
                        .flatMap(event -> Stream.of(event + " HOLDS", event + " REFUTED"))
                        .toList());
    }

    @Test
    void possibleRulesAndFixedWords() {
        Seeds.forEach(SEEDS / 3, RandomLevels::playable, this::compareRules);
        Seeds.forEach(SEEDS / 3, RandomPuzzles::of, this::compareRules);
        assertThat(seen).contains("ruleAdded", "ruleRemoved", "pinned", "pinned by search", "fixed");
    }

    private void compareClaims(Level level, int seed) {
        if (SOLVER.withMaxStates(MOST_STATES).solveAny(level).route().isEmpty()) {
            return;
        }
        Random random = new Random(seed);
        Map<String, List<Claim>> byEvent = new PlainWalk(level, null, MOST_STATES / 2)
                .events.stream().collect(Collectors.groupingBy(Claim::event, TreeMap::new, Collectors.toList()));
        List<List<Claim>> kinds = List.copyOf(byEvent.values());
        for (int i = 0; i < CLAIMS_A_LEVEL + kinds.size(); i++) {
            Claim claim = loosened(pick(i < kinds.size() ? kinds.get(i) : pick(kinds, random), random), random);
            PlainWalk plain = new PlainWalk(level, claim, MOST_STATES);
            if (plain.complete) {
                Fixture fixture = Fixture.of(level).withIntent(Intent.NONE.withClaims(List.of(claim)));
                ClaimResult result = SOLVER.audit(fixture).claims().get(0);
                assertThat(result)
                        .as("%s", claim)
                        .hasToString(plain.refutation == null ? "holds" : "refuted " + plain.refutation);
                assertThat(result.isShortest()).isEqualTo(plain.refutation != null);
                seen.add(claim.event() + " " + result.answer());
            }
        }
    }

    private void compareRules(Level level, int seed) {
        PlainWalk plain = new PlainWalk(level, null, MOST_STATES);
        Mobility mobility = Mobility.of(level).orElse(null);
        for (Thing word : level.things().stream()
                .filter(thing -> thing.isWord() && mobility != null)
                .toList()) {
            Set<Cell> visited = plain.wordCells.getOrDefault(word.id(), Set.of());
            assertThat(mobility.reach(word.cell()).containsAll(visited))
                    .as("the reach of %s", word)
                    .isTrue();
            if (mobility.isFixed(word.cell())) {
                assertThat(visited).isEmpty();
                seen.add("fixed");
            }
        }
        plain.ruleEvents.entrySet().stream()
                .skip(seed % 3)
                .limit(4)
                .forEach(entry -> compareDirectedSearch(level, entry.getKey(), entry.getValue()));
        if (plain.complete || seed % 10 == 0) {
            comparePossible(level, seed, plain, rule -> mobility != null && mobility.isPinned(rule));
        }
    }

    /** Where the plain walk is cut short, so is the search, and only what it calls proven is held to the walk. */
    private void comparePossible(Level level, int seed, PlainWalk plain, Predicate<Rule> isPinned) {
        PossibleRules possible = SOLVER.withMaxStates(plain.complete ? 100_000 : MOST_STATES * 2)
                .possibleRules(Boards.routed(level, RandomLevels.route(seed, 12).toString()));
        Map<String, Integer> found = new TreeMap<>();
        possible.forms().forEach((rule, route) -> found.put("ruleAdded " + rule, route.length()));
        possible.breaks().forEach((rule, route) -> found.put("ruleRemoved " + rule, route.length()));
        plain.ruleEvents.forEach((event, route) -> {
            Rule rule = RuleEvents.parse(event.split(" ", 2)[1]);
            if (possible.limit().isEmpty()
                    || (event.startsWith("ruleAdded")
                            ? possible.isShortestToForm(rule)
                            : possible.isShortestToBreak(rule))) {
                assertThat(found).containsEntry(event, route.length());
            }
            seen.add(event.split(" ")[0]);
        });
        for (Rule rule : Ledger.of(level).rules()) {
            boolean breaks = plain.ruleEvents.containsKey("ruleRemoved " + rule);
            assertThat(breaks && (isPinned.test(rule) || possible.isPinned(rule)))
                    .as("%s", rule)
                    .isFalse();
            assertThat(plain.complete && !breaks && !possible.isPinned(rule))
                    .as("%s", rule)
                    .isFalse();
            seen.add(isPinned.test(rule) ? "pinned" : possible.isPinned(rule) ? "pinned by search" : "loose");
        }
        if (plain.complete) {
            assertThat(possible.limit()).isEmpty();
            assertThat(found.keySet()).isEqualTo(plain.ruleEvents.keySet());
        }
    }

    /** On a level this small the survey settles all, so the search for one rule is tried by itself. */
    private static void compareDirectedSearch(Level level, String event, String route) {
        String[] parts = event.split(" ", 2);
        SearchRun run = new SearchRun(level, Duration.ofDays(1), 100_000, Long.MAX_VALUE, 1, (states, ruledOut) -> {});
        assertThat(run.shortest(Goal.reaching(Claim.of(parts[0]).with(Claim.Field.RULE, parts[1]))))
                .as(event)
                .hasToString("solved " + route);
        assertThat(Mobility.of(level).filter(mobility -> !mobility.mayHold(RuleEvents.parse(parts[1]))))
                .isEmpty();
    }

    private static Claim loosened(Claim event, Random random) {
        Map<Claim.Field, String> fields = new TreeMap<>(event.fields());
        event.fields().keySet().stream().filter(field -> random.nextInt(3) == 0).forEach(fields::remove);
        Claim claim = new Claim(event.event(), fields, 1, null, null, Extras.NONE);
        int bound = random.nextInt(4);
        return switch (random.nextInt(6)) {
            case 0 -> claim.withBounds(null, 0);
            case 1 -> claim.withBounds(null, bound);
            case 2 -> claim.withBounds(bound, null);
            case 3 -> claim.withBounds(bound, bound + random.nextInt(2));
            default -> claim;
        };
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
