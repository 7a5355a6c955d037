package dev.miau.editor.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.miau.editor.compare.Change;
import dev.miau.editor.compare.LevelDiff;
import dev.miau.editor.compare.LevelPair;
import dev.miau.editor.model.compare.Consequences;
import dev.miau.editor.model.compare.SearchedDiff;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.solve.Solution;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An entry of {@code miau diff --json}. */
final class DiffJson {
    private DiffJson() {}

    static JsonNode of(LevelPair pair, Optional<SearchedDiff> searched) {
        Fixture fixture = pair.fixture();
        Fixture empty = Fixture.of(fixture.level().withThings(List.of()));
        LevelDiff diff = LevelDiff.of(
                Objects.requireNonNullElse(pair.before(), empty), Objects.requireNonNullElse(pair.after(), empty));
        ObjectNode entry =
                JsonNodeFactory.instance.objectNode().put("level", fixture.id()).put("change", pair.change());
        entry.putObject("things")
                .putPOJO("added", ids(diff.added()))
                .putPOJO("removed", ids(diff.removed()))
                .putPOJO("changed", ids(diff.changed()));
        entry.putObject("rules")
                .putPOJO(
                        "added", diff.rulesGained().stream().map(Rule::toString).toList())
                .putPOJO(
                        "removed", diff.rulesLost().stream().map(Rule::toString).toList());
        entry.putObject("columns")
                .putPOJO("inserted", diff.columns().inserted())
                .putPOJO("deleted", diff.columns().deleted());
        entry.putObject("rows")
                .putPOJO("inserted", diff.rows().inserted())
                .putPOJO("deleted", diff.rows().deleted());
        boolean inBoth = pair.before() != null && pair.after() != null;
        entry.put("moved", pair.moved())
                .putPOJO(
                        "summary",
                        inBoth
                                ? Stream.concat(
                                                diff.changes().stream().map(Change::text),
                                                Consequences.of(diff).stream())
                                        .toList()
                                : List.of());
        searched.ifPresent(found -> entry.set("search", search(found)));
        return entry;
    }

    private static JsonNode search(SearchedDiff found) {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("complete", found.isComplete());
        json.putObject("shortest").put("before", length(found.before())).put("after", length(found.after()));
        ArrayNode refuted = json.putArray("newlyRefuted");
        found.newlyRefuted()
                .forEach(place -> refuted.addObject()
                        .put("claim", place)
                        .put(
                                "route",
                                found.claims().get(place).route().orElseThrow().toString()));
        return json;
    }

    private static @Nullable Integer length(@Nullable Solution solution) {
        return solution == null ? null : solution.route().map(Route::length).orElse(null);
    }

    private static List<String> ids(List<Thing> things) {
        return things.stream().map(Thing::id).sorted().toList();
    }
}
