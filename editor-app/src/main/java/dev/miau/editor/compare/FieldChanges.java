package dev.miau.editor.compare;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.miau.editor.text.ClaimText;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.WordText;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the changes to all of a fixture but its grid and its things. */
final class FieldChanges {
    private static final List<String> ROUTE = Stream.concat(Stream.of("expectedRoute"), FixtureJson.DERIVED.stream())
            .toList();

    private final Fixture before;
    private final Fixture after;
    private final ObjectNode old;
    private final ObjectNode now;
    private final List<Change> changes = new ArrayList<>();

    private FieldChanges(Fixture before, Fixture after) {
        this.before = before;
        this.after = after;
        old = FixtureJson.withoutThings(before);
        now = FixtureJson.withoutThings(after);
    }

    static List<Change> of(Fixture before, Fixture after) {
        Level bare = before.level().withThings(List.of());
        if (before.withLevel(bare)
                .equals(after.withLevel(after.level().withThings(List.of()).withSize(bare.width(), bare.height())))) {
            return List.of();
        }
        FieldChanges found = new FieldChanges(before, after);
        found.find();
        return found.changes;
    }

    private void find() {
        for (String key : differing(old, now)) {
            if (key.equals("level")) {
                differing(old.path(key), now.path(key)).stream()
                        .filter(inner -> !List.of("width", "height").contains(inner))
                        .filter(inner -> !List.of("id", "title").contains(inner)
                                || old.path(inner).equals(now.path(inner)))
                        .forEach(inner -> add(List.of(List.of(key, inner))));
            } else if (key.equals("id") || key.equals("title")) {
                add(List.of(List.of(key), List.of("level", key)));
            } else if (!ROUTE.contains(key)) {
                add(List.of(List.of(key)));
            }
        }
        List<String> route =
                differing(old, now).stream().filter(ROUTE::contains).toList();
        if (!route.isEmpty()) {
            changes.add(
                    new Change.Fields(route(route), ROUTE.stream().map(List::of).toList()));
        }
    }

    private static List<String> differing(JsonNode one, JsonNode other) {
        return Keyed.order(Set.of(), ValueMerge.keys(one), ValueMerge.keys(other)).stream()
                .filter(key -> !one.path(key).equals(other.path(key)))
                .toList();
    }

    private void add(List<List<String>> paths) {
        List<String> path = paths.get(0);
        List<String> parts = switch (String.join(".", path)) {
            case "intent" ->
                entries(
                        "claim",
                        before.intent().claims(),
                        after.intent().claims(),
                        claim -> "“" + ClaimText.of(claim) + "”");
            case "otherRoutes" ->
                entries(
                        "other route",
                        before.intent().otherRoutes(),
                        after.intent().otherRoutes(),
                        other -> "“" + WordText.quote(Objects.requireNonNullElse(other.name(), other.route())) + "”");
            case "exercises" ->
                entries("exercise", exercises(before), exercises(after), line -> "“" + WordText.quote(line) + "”");
            case Conflict.FIELD ->
                entries(
                        "merge conflict",
                        before.extras().mergeConflicts(),
                        after.extras().mergeConflicts(),
                        about -> "“" + WordText.quote(about) + "”");
            case "level.mechanics" -> mechanics();
            default -> List.of();
        };
        changes.add(new Change.Fields(
                parts.isEmpty()
                        ? ChangeText.change(path, FixtureJson.at(old, path), FixtureJson.at(now, path))
                        : Phrases.list(parts),
                paths));
    }

    private static List<String> exercises(Fixture fixture) {
        return Objects.requireNonNullElse(fixture.prose().exercises(), List.of());
    }

    private static <T> List<String> entries(String kind, List<T> before, List<T> after, Function<T, String> name) {
        Set<T> old = new HashSet<>(before);
        Set<T> now = new HashSet<>(after);
        Set<String> gone = before.stream()
                .filter(entry -> !now.contains(entry))
                .map(name)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        List<String> parts = new ArrayList<>();
        for (String entry :
                after.stream().filter(it -> !old.contains(it)).map(name).toList()) {
            parts.add(kind + " " + entry + (gone.remove(entry) ? " changed" : " added"));
        }
        gone.forEach(entry -> parts.add(kind + " " + entry + " removed"));
        return parts;
    }

    private List<String> mechanics() {
        Optional<Map<String, String>> was = before.level().frail().map(Mechanic.Frail::leaves);
        Optional<Map<String, String>> is = after.level().frail().map(Mechanic.Frail::leaves);
        if (is.isEmpty()) {
            return was.map(any -> "FRAIL no longer declared").stream().toList();
        }
        List<String> parts = new ArrayList<>(was.isEmpty() ? List.of("FRAIL declared") : List.of());
        Map<String, String> earlier = was.orElse(Map.of());
        for (String noun : Keyed.order(Set.of(), earlier.keySet(), is.get().keySet())) {
            if (!Objects.equals(earlier.get(noun), is.get().get(noun))) {
                parts.add(noun + " leaves " + is.get().getOrDefault(noun, "nothing")
                        + (was.isEmpty() ? "" : " instead of " + earlier.getOrDefault(noun, "nothing")));
            }
        }
        return parts;
    }

    private String route(List<String> keys) {
        String was = before.expected().route();
        String is = after.expected().route();
        if (Objects.equals(was, is)) {
            return Phrases.list(keys.stream()
                    .map(key -> key
                            + (old.path(key).isMissingNode()
                                    ? " added"
                                    : now.path(key).isMissingNode() ? " removed" : " changed"))
                    .toList());
        }
        if (was == null || is == null) {
            return is == null
                    ? "expectedRoute removed"
                    : "expectedRoute recorded, of " + Phrases.count(is.length(), "move");
        }
        return "expectedRoute differs from move "
                + Phrases.number(Arrays.mismatch(was.toCharArray(), is.toCharArray()) + 1)
                + (was.length() == is.length()
                        ? ""
                        : ": " + Phrases.number(was.length()) + " → " + Phrases.count(is.length(), "move"));
    }
}
