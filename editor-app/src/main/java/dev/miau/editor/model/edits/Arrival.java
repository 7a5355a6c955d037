package dev.miau.editor.model.edits;

import dev.miau.editor.text.Phrases;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Levels that are about to join a world, each under an id that is free there.
 *
 * @param fixtures the levels
 * @param renamed "a → a-2" for each whose id was taken
 */
public record Arrival(List<Fixture> fixtures, List<String> renamed) {
    /** A new id is never one that a later level of these brings with it. */
    public static Arrival in(World world, List<Fixture> coming) {
        Set<String> taken = new HashSet<>();
        world.fixtures().forEach(fixture -> taken.add(fixture.id()));
        Set<String> wanted = coming.stream().map(Fixture::id).collect(Collectors.toSet());
        Map<String, Integer> lastNumber = new HashMap<>();
        List<Fixture> fixtures = new ArrayList<>();
        List<String> renamed = new ArrayList<>();
        for (Fixture fixture : coming) {
            if (taken.add(fixture.id())) {
                fixtures.add(fixture);
                continue;
            }
            String id;
            do {
                id = fixture.id() + "-" + (1 + lastNumber.merge(fixture.id(), 1, Integer::sum));
            } while (wanted.contains(id) || !taken.add(id));
            fixtures.add(fixture.withId(id));
            renamed.add(fixture.id() + " → " + id);
        }
        return new Arrival(List.copyOf(fixtures), List.copyOf(renamed));
    }

    /** Returns a sentence to follow a notice, or nothing if no id was taken. */
    public String renamedNote() {
        return renamed.isEmpty()
                ? ""
                : ". Renamed, as the " + (renamed.size() == 1 ? "id was" : "ids were") + " taken: "
                        + Phrases.list(renamed);
    }
}
