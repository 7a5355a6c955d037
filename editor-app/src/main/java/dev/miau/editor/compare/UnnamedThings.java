package dev.miau.editor.compare;

import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Ids;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A file need not give its things ids. Those that are made up for them shift when one is added or removed, so they match nothing. */
public final class UnnamedThings {
    private UnnamedThings() {}

    /** Gives each thing that stands where its like stood the id that it had there, and the others those that are left, in order. */
    public static Fixture matched(Fixture fixture, Fixture earlier) {
        Level level = fixture.level();
        if (level.width() != earlier.level().width()
                || level.height() != earlier.level().height()) {
            return fixture;
        }
        Function<Thing, Object> look = thing -> List.of(thing.kind(), thing.name(), thing.cell());
        Map<Keyed.Key, Thing> old = Keyed.by(earlier.level().things(), look);
        Map<Keyed.Key, Thing> now = Keyed.by(level.things(), look);
        Map<List<?>, Deque<String>> free = new HashMap<>();
        old.forEach((key, thing) -> {
            if (!now.containsKey(key)) {
                free.computeIfAbsent(List.of(thing.kind(), thing.name()), any -> new ArrayDeque<>())
                        .add(thing.id());
            }
        });
        Set<String> oldIds = earlier.level().things().stream().map(Thing::id).collect(Collectors.toSet());
        Ids ids = new Ids(Stream.concat(earlier.level().things().stream(), level.things().stream())
                .toList());
        List<Thing> things = new ArrayList<>();
        now.forEach((key, thing) -> {
            Thing was = old.get(key);
            String id = was != null
                    ? was.id()
                    : free.getOrDefault(List.of(thing.kind(), thing.name()), new ArrayDeque<>(0))
                            .poll();
            things.add(thing.withId(
                    id != null ? id : oldIds.contains(thing.id()) ? ids.next(thing.kind(), thing.name()) : thing.id()));
        });
        return fixture.withLevel(level.withThings(things));
    }
}
