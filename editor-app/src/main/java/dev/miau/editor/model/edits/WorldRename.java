package dev.miau.editor.model.edits;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Problem;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What renaming a noun in many levels would do, worked out before anything changes.
 *
 * @param rename the old name and the new
 * @param changes the levels that would change, in the file's order
 */
public record WorldRename(NounRename rename, List<Change> changes) {
    /**
     * The change to one level.
     *
     * @param key the level's key
     * @param before the level as it is
     * @param after the level as it would be
     * @param places where the noun occurs: "3 objects and 1 word"
     * @param warnings what the author should know first
     */
    public record Change(int key, Fixture before, Fixture after, String places, List<String> warnings) {}

    /** Plays routes, and so may take long. It ends if its thread is interrupted. */
    public static WorldRename of(NounRename rename, Map<Integer, Fixture> levels) {
        List<Change> changes = new ArrayList<>();
        levels.forEach((key, before) -> {
            Workers.checkCancelled();
            Fixture after = rename.apply(before);
            if (!after.equals(before)) {
                changes.add(new Change(
                        key, before, after, places(rename.from(), before, after), warnings(rename, before, after)));
            }
        });
        return new WorldRename(rename, List.copyOf(changes));
    }

    public Snapshot apply(Snapshot snapshot) {
        LevelSetEdits.requireUnchanged(
                snapshot,
                changes.stream().collect(Collectors.toMap(Change::key, Change::before)),
                "Nothing was renamed: a level changed meanwhile");
        return LevelSetEdits.replace(snapshot, changes.stream().collect(Collectors.toMap(Change::key, Change::after)));
    }

    private static String places(String noun, Fixture before, Fixture after) {
        List<String> places = new ArrayList<>();
        for (Thing.Kind kind : Thing.Kind.values()) {
            long count = before.level().things().stream()
                    .filter(thing -> thing.kind() == kind && thing.name().equals(noun))
                    .count();
            if (count > 0) {
                places.add(Phrases.count(count, kind == Thing.Kind.WORD ? "word" : "object"));
            }
        }
        if (!before.level().mechanics().equals(after.level().mechanics())) {
            places.add("leaves");
        }
        if (!before.intent().equals(after.intent())) {
            places.add(before.intent().claims().equals(after.intent().claims()) ? "accepted warnings" : "claims");
        }
        if (!before.expected().equals(after.expected())) {
            places.add("the route's results");
        }
        return String.join(", ", places);
    }

    private static List<String> warnings(NounRename rename, Fixture before, Fixture after) {
        List<String> warnings = new ArrayList<>(rename.warnings(before.level()));
        firstError(after)
                .filter(any -> firstError(before).isEmpty())
                .ifPresent(error -> warnings.add("It would no longer pass verify: " + error.message()));
        return List.copyOf(warnings);
    }

    private static Optional<Problem> firstError(Fixture fixture) {
        return new Checker(World.of(List.of(fixture)))
                .verify(fixture, turn -> Workers.checkCancelled()).problems().stream()
                        .filter(Problem::isError)
                        .findFirst();
    }
}
