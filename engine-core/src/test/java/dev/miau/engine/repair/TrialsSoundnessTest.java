package dev.miau.engine.repair;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import dev.miau.engine.play.Replay;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import dev.miau.engine.testing.PlainWalk;
import dev.miau.engine.testing.RandomLevels;
import dev.miau.engine.testing.RandomPuzzles;
import dev.miau.engine.testing.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every answer that is called proven, against searches with no pruning on seeded small levels. */
class TrialsSoundnessTest {
    /** {@code -Dsoundness=2500} makes a long run. */
    private static final int SEEDS = Integer.getInteger("soundness", 300);

    private static final int MOST_STATES = 400;

    private final Set<String> seen = new TreeSet<>();

    @Test
    void repairs() {
        forEachDraft(SEEDS / 3, 4, this::compareRepairs);
        assertThat(seen).contains("NONE", "REPAIR", "add", "remove", "move", "claim");
    }

    @Test
    void rolesAndSimplify() {
        forEachDraft(SEEDS / 15, 0, this::compareRoles);
        assertThat(seen).contains("NEEDED", "GUARD", "IDLE", "simplified");
    }

    @Test
    void effects() {
        forEachDraft(SEEDS / 15, 0, this::compareEffects);
        assertThat(seen).contains("SAME", "LONGER", "SHORTER", "NO_WIN", "BREAKS_CLAIM", "NOT_ALLOWED");
    }

    @Test
    void theQuickPlayerEndsAsPlayDoesAfterAnyEdit() {
        Seeds.forEach(SEEDS / 3, RandomLevels::playable, (level, seed) -> {
            Random random = new Random(seed);
            SingleEdits singles = new SingleEdits(level);
            List<Step> steps = singles.list(List.of(RandomLevels.route(seed, 8)));
            RoutePlayer player = new RoutePlayer(level, singles.spares());
            for (int i = 0; i < 30; i++) {
                Step first = steps.get(random.nextInt(i % 3 == 0 ? 20 : steps.size()));
                Step second = steps.get(random.nextInt(i % 5 == 0 ? 20 : steps.size()));
                Edit edit = new Edit(
                        !first.equals(second) && SingleEdits.fit(first, second)
                                ? List.of(first, second)
                                : List.of(first));
                Route route = RandomLevels.route(random.nextInt(), 15);
                State state = State.start(edit.levelOf(Fixture.of(level)));
                List<Move> accepted = new ArrayList<>();
                for (Move move : route.moves()) {
                    Turn turn = state.play(move);
                    state = turn.after();
                    accepted.addAll(turn.accepted() ? List.of(move) : List.of());
                }
                assertThat(player.on(edit).end(route)).as("%s, %s", edit, route).isEqualTo(state.status());
                assertThat(player.accepted(route)).as("%s", edit).isEqualTo(new Route(accepted));
                seen.add(state.status().name());
            }
        });
        assertThat(seen).contains("WON", "LOST", "PLAYING");
    }

    private static void forEachDraft(int seeds, int detour, ObjIntConsumer<Fixture> check) {
        for (IntFunction<Level> levels : List.<IntFunction<Level>>of(Drafts::room, RandomPuzzles::of)) {
            Seeds.forEach(
                    seeds,
                    levels,
                    (level, seed) -> Drafts.of(level, seed, detour)
                            .filter(draft -> PlainAudit.of(draft, MOST_STATES).complete())
                            .ifPresent(draft -> check.accept(draft, seed)));
        }
    }

    private void compareRepairs(Fixture draft, int seed) {
        Repairs repairs = new Trials(draft, Drafts.SOLVER).repair(soFar -> {});
        assertThat(repairs.need())
                .isEqualTo(PlainAudit.of(draft, MOST_STATES).findsNothing() ? Repairs.Need.NONE : Repairs.Need.REPAIR);
        seen.add(repairs.need().name());
        repairs.shortcuts().forEach(shortcut -> assertIsShortcut(shortcut, draft.level(), draft));
        for (Repair repair : repairs.found()) {
            Fixture fixed = repair.edit().applyTo(draft);
            assertThat(fixed.expected().route()).isEqualTo(draft.expected().route());
            assertThat(Drafts.verifies(fixed)).as("%s", repair).isTrue();
            PlainAudit plain = PlainAudit.of(fixed, MOST_STATES);
            assertThat(plain.findsNothing() || !repair.proven())
                    .as("%s: %s", repair, plain)
                    .isTrue();
            if (plain.complete() && repair.proven()) {
                seen.add(repair.edit().toString().split(" ")[0]);
                seen.add(draft.intent().claims().isEmpty() ? "no claim" : "claim");
            }
        }
    }

    private void compareRoles(Fixture draft, int seed) {
        Trials trials = new Trials(draft, Drafts.SOLVER);
        PlainAudit before = PlainAudit.of(draft, MOST_STATES);
        Map<Thing, Role> roles = trials.roles(soFar -> {});
        assertThat(roles.keySet()).containsExactlyElementsOf(draft.level().things());
        roles.forEach((thing, role) -> {
            Fixture without = draft.withLevel(draft.level()
                    .withThings(draft.level().things().stream()
                            .filter(other -> !other.equals(thing))
                            .toList()));
            boolean holds = Drafts.verifies(Recording.keep(without, PlainAudit.route(draft)))
                    && PlainAudit.claims(without).equals(PlainAudit.claims(draft));
            assertThat(holds).as("%s: %s", thing, role).isEqualTo(role.kind() != Role.Kind.NEEDED);
            if (role.kind() == Role.Kind.GUARD) {
                assertIsShortcut(role.shortcut(), without.level(), draft);
                assertThat(role.shortcut().claim()).isNotIn(before.refuted());
            } else if (role.kind() == Role.Kind.IDLE) {
                assertNothingNew(without, before, thing);
            }
            seen.add(role.kind().name());
        });
        Edit edit = trials.simplify(roles.keySet().stream()
                        .filter(thing -> roles.get(thing).kind() == Role.Kind.IDLE)
                        .toList())
                .edit();
        assertThat(Drafts.verifies(edit.applyTo(draft))).as("%s", edit).isTrue();
        assertNothingNew(edit.applyTo(draft), before, edit);
        seen.add(edit.isEmpty() ? "as it was" : "simplified");
    }

    private void compareEffects(Fixture draft, int seed) {
        Random random = new Random(seed);
        Level level = draft.level();
        Thing brush = level.things().get(level.things().size() - 1 - random.nextInt(8));
        boolean replaces = seed % 2 == 0;
        List<Claim> claims = PlainAudit.claims(draft);
        PlainAudit before = PlainAudit.of(draft, MOST_STATES);
        Map<Cell, Effect> effects =
                new Trials(draft, Drafts.SOLVER).effects(brush.kind(), brush.name(), replaces, soFar -> {});
        assertThat(effects).hasSize(level.width() * level.height());
        effects.forEach((cell, effect) -> {
            Predicate<Thing> isLike = it -> it.cell().equals(cell)
                    && it.kind() == brush.kind()
                    && it.name().equals(brush.name());
            Level edited = level.withThings(Stream.concat(
                            level.things().stream()
                                    .filter(it -> !replaces || !it.cell().equals(cell) || isLike.test(it)),
                            Stream.of(brush.withId("new").withCell(cell))
                                    .filter(any -> level.things().stream().noneMatch(isLike)))
                    .toList());
            Fixture bare = Fixture.of(edited);
            assertThat(Drafts.verifies(bare)).as("%s", cell).isEqualTo(effect.kind() != Effect.Kind.NOT_ALLOWED);
            if (effect.kind() == Effect.Kind.BREAKS_CLAIM) {
                assertIsShortcut(effect.refutation(), edited, draft);
                assertThat(effect.refutation().claim()).isNotIn(before.refuted());
            } else if (effect.kind() != Effect.Kind.NOT_ALLOWED && effect.proven()) {
                PlainAudit after = PlainAudit.of(edited, claims, 0, MOST_STATES / 2);
                assertThat(after.refuted()).as("%s at %s", brush, cell).isSubsetOf(before.refuted());
                if (after.complete()) {
                    int more = after.shortest().orElse(0) - before.shortest().orElseThrow();
                    assertThat(effect.kind() + " " + effect.moves())
                            .as("%s at %s", brush, cell)
                            .isEqualTo(
                                    after.shortest().isEmpty()
                                            ? "NO_WIN 0"
                                            : (more == 0 ? "SAME " : more > 0 ? "LONGER " : "SHORTER ")
                                                    + Math.abs(more));
                }
            }
            seen.add(effect.kind().name());
        });
    }

    private static void assertNothingNew(Fixture changed, PlainAudit before, Object change) {
        PlainAudit after = PlainAudit.of(changed, MOST_STATES / 2);
        assertThat(after.shorter()).as("%s: %s", change, after).isFalse();
        assertThat(after.refuted()).as("%s", change).isSubsetOf(before.refuted());
    }

    private static void assertIsShortcut(Shortcut shortcut, Level level, Fixture draft) {
        Claim claim = shortcut.claim();
        int[] count = {0};
        Replay replay = Replay.of(level, shortcut.route(), turn -> {
            assertThat(turn.accepted()).isTrue();
            count[0] += claim == null ? 0 : PlainWalk.count(claim, turn);
        });
        assertThat(replay.end().status()).isEqualTo(Status.WON);
        assertThat(
                        claim == null
                                ? shortcut.route().length()
                                        < PlainAudit.route(draft).length()
                                : !claim.allows(count[0]))
                .as("%s", shortcut)
                .isTrue();
    }
}
