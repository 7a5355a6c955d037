package dev.miau.engine.repair;

import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes each thing away in turn. Replays settle most, and the rest are searched in rounds with ever more work. */
final class RoleSearch {
    private final Judge judge;
    private final Irrelevance irrelevance;
    private final TrialRun run;
    private final Map<Thing, Role> roles = new LinkedHashMap<>();
    private final Map<Thing, Proof> open = new LinkedHashMap<>();

    RoleSearch(Fixture fixture, List<Route> known, TrialRun run, Consumer<Map<Thing, Role>> watcher) {
        judge = new Judge(fixture, List.of(), known);
        irrelevance = new Irrelevance(fixture);
        this.run = run;
        fixture.level().things().forEach(thing -> settle(thing, Role.Kind.UNKNOWN, "", null));
        run.onProgress(() -> watcher.accept(result()));
    }

    Map<Thing, Role> find() {
        Proof.tolerateLevel(judge, run);
        List<Thing> things = judge.fixture().level().things();
        for (int i = 0; i < things.size() && run.goesOn(); i++) {
            replay(things.get(i));
        }
        for (Thing thing : List.copyOf(open.keySet())) {
            if (run.goesOn() && irrelevance.isProven(without(thing))) {
                settle(thing, Role.Kind.IDLE, "", null);
            }
        }
        for (long work = TrialRun.LEAST_WORK; !open.isEmpty() && run.goesOn(); work *= TrialRun.GROWTH) {
            for (Map.Entry<Thing, Proof> entry : new LinkedHashMap<>(open).entrySet()) {
                if (run.goesOn()) {
                    search(entry.getKey(), entry.getValue(), work);
                }
            }
        }
        // A shortcut that was found late may open without a thing that had to be given up.
        things.stream()
                .filter(thing -> Objects.requireNonNull(roles.get(thing)).kind() == Role.Kind.UNKNOWN && run.goesOn())
                .forEach(this::replay);
        return result();
    }

    private void replay(Thing thing) {
        Edit edit = without(thing);
        String fault = judge.faultOfRoute(edit);
        Shortcut shortcut = fault == null ? judge.playedShortcut(edit) : null;
        fault = fault == null && shortcut == null ? judge.otherFault(edit) : fault;
        if (fault != null) {
            settle(thing, Role.Kind.NEEDED, fault, null);
        } else if (shortcut != null) {
            settle(thing, Role.Kind.GUARD, "", shortcut);
        } else {
            open.put(thing, new Proof(edit, judge));
        }
    }

    private void search(Thing thing, Proof proof, long work) {
        if (judge.openShortcut(proof.edit()) != null || proof.findsNewShortcut(run, work)) {
            settle(thing, Role.Kind.GUARD, "", judge.playedShortcut(proof.edit()));
        } else if (!proof.canGoOn()) {
            open.remove(thing);
            roles.put(
                    thing,
                    new Role(
                            proof.isComplete() ? Role.Kind.IDLE : Role.Kind.UNKNOWN,
                            "",
                            null,
                            irrelevance.isDecoration(thing),
                            proof.isComplete() && judge.isLenient()));
        }
    }

    private void settle(Thing thing, Role.Kind kind, String reason, @Nullable Shortcut shortcut) {
        open.remove(thing);
        roles.put(thing, new Role(kind, reason, shortcut, irrelevance.isDecoration(thing), false));
    }

    private static Edit without(Thing thing) {
        return new Edit(List.of(new Step.Remove(thing)));
    }

    private Map<Thing, Role> result() {
        return Collections.unmodifiableMap(new LinkedHashMap<>(roles));
    }
}
