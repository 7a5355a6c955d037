package dev.miau.editor.compare;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Thing;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An entry of a fixture's {@code mergeConflicts}: both sides of what a merge could not decide. Immutable. */
public final class Conflict {
    static final String FIELD = "mergeConflicts";

    private static final String KEPT = "kept";

    private final ObjectNode json;

    private Conflict(ObjectNode json) {
        this.json = json;
    }

    /** Returns a fixture's conflicts, in the order of its problems. */
    public static List<Conflict> of(Fixture fixture) {
        if (fixture.extras().mergeConflicts().isEmpty()) {
            return List.of();
        }
        return FixtureJson.parse(
                        fixture.extras().unknownFields().getOrDefault(FIELD, "").getBytes(StandardCharsets.UTF_8))
                .valueStream()
                .map(entry -> new Conflict((ObjectNode) entry))
                .toList();
    }

    static Conflict ofThing(String about, String id, JsonNode ours, JsonNode theirs) {
        return of(entry(about).put("thing", id), ours, theirs);
    }

    static Conflict ofValue(String about, List<String> path, JsonNode ours, JsonNode theirs) {
        ObjectNode json = entry(about);
        path.forEach(json.putArray("path")::add);
        return of(json, ours, theirs);
    }

    /** The side that kept the level is the fixture itself, so it is not written twice. */
    static Conflict ofDeletion(Side deleter) {
        JsonNode kept = FixtureJson.NODES.textNode(KEPT);
        return deleter == Side.OURS
                ? of(entry("ours deleted this level, and theirs changed it"), FixtureJson.ABSENT, kept)
                : of(entry("ours changed this level, and theirs deleted it"), kept, FixtureJson.ABSENT);
    }

    static Conflict ofFailure(String why, Fixture ours, Fixture theirs, Fixture merged) {
        Conflict conflict = of(
                entry("each side passes verify, but not both together: " + why),
                FixtureJson.of(ours),
                FixtureJson.of(theirs));
        conflict.json.set("merged", FixtureJson.of(merged));
        return conflict;
    }

    /** Returns it in an author's words. */
    public String about() {
        return json.path("conflict").asText();
    }

    /** Returns the thing as one side has it, if the conflict is about a thing. */
    public Optional<Thing> thing(Side side) {
        return json.has("thing") ? thing(json.path(side.toString())) : Optional.empty();
    }

    /** Returns the whole level as one side has it, if the conflict is that they fail together. */
    public Optional<Fixture> level(Side side) {
        return canTakeBoth() ? Optional.of(FixtureJson.toFixture(json.path(side.toString()))) : Optional.empty();
    }

    /** Returns whether the changes of both sides can be taken, to be mended by hand. */
    public boolean canTakeBoth() {
        return json.path("merged").isObject();
    }

    /**
     * Returns the fixture with this conflict decided, or nothing if that deletes the level.
     *
     * @throws UnmergeableException if the entry has been changed into something that cannot be read
     */
    public Optional<Fixture> settle(Fixture fixture, Side side) {
        JsonNode value = json.path(side.toString());
        JsonNode chosen = value.isNull() ? FixtureJson.ABSENT : value;
        if (canTakeBoth()) {
            // The fixture is ours already, with any edits since.
            return Optional.of(
                    side == Side.OURS ? replace(fixture, FixtureJson.of(fixture)) : replace(fixture, chosen));
        }
        ObjectNode tree = FixtureJson.of(fixture);
        List<String> path =
                json.path("path").valueStream().map(JsonNode::asText).toList();
        if (json.has("thing")) {
            setThing((ArrayNode) tree.path("level").path("objects"), chosen);
        } else if (!path.isEmpty()) {
            if (path.equals(List.of("title"))
                    && tree.path("title").equals(tree.path("level").path("title"))) {
                FixtureJson.set(tree, List.of("level", "title"), chosen);
            }
            FixtureJson.set(tree, path, chosen);
        } else {
            return chosen.isMissingNode() ? Optional.empty() : Optional.of(replace(fixture, tree));
        }
        return Optional.of(RouteResults.derive(replace(fixture, tree)));
    }

    public Fixture takeBoth(Fixture fixture) {
        return replace(fixture, json.path("merged"));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Conflict conflict && json.equals(conflict.json);
    }

    @Override
    public int hashCode() {
        return about().hashCode();
    }

    /** Adds conflicts to those that a fixture has. */
    static Fixture add(Fixture fixture, List<Conflict> more) {
        if (more.isEmpty()) {
            return fixture;
        }
        List<Conflict> earlier = of(fixture);
        if (earlier.isEmpty()
                && !fixture.extras().unknownFields().getOrDefault(FIELD, "[]").equals("[]")) {
            throw new UnmergeableException("level " + fixture.id() + " has a conflict, and a field \"" + FIELD
                    + "\" of its own. Rename that field first");
        }
        return with(
                FixtureJson.of(fixture),
                Stream.concat(earlier.stream(), more.stream()).toList());
    }

    /** Reads a thing without its unknown fields. */
    static Optional<Thing> thing(JsonNode json) {
        boolean isWord = json.path("kind").asText().equals("word");
        return Optional.of(json)
                .filter(JsonNode::isObject)
                .map(any -> new Thing(
                        json.path("id").asText(),
                        isWord ? Thing.Kind.WORD : Thing.Kind.OBJECT,
                        json.path(isWord ? "text" : "noun").asText(),
                        new Cell(json.path("x").asInt(), json.path("y").asInt())));
    }

    private void setThing(ArrayNode things, JsonNode chosen) {
        int place = 0;
        while (place < things.size() && !things.get(place).path("id").equals(json.path("thing"))) {
            place++;
        }
        things.remove(place);
        if (!chosen.isMissingNode()) {
            things.insert(place, chosen);
        }
    }

    /** Returns other contents for a fixture, with its conflicts but this one. */
    private Fixture replace(Fixture fixture, JsonNode contents) {
        if (!(contents instanceof ObjectNode object)) {
            throw new UnmergeableException("this side of the conflict is no level");
        }
        List<Conflict> others = new ArrayList<>(of(fixture));
        others.remove(this);
        return with(object.deepCopy(), others);
    }

    private static Fixture with(ObjectNode tree, List<Conflict> conflicts) {
        ArrayNode list = FixtureJson.NODES.arrayNode();
        conflicts.forEach(conflict -> list.add(conflict.json));
        FixtureJson.set(tree, List.of(FIELD), list.isEmpty() ? FixtureJson.ABSENT : list);
        return FixtureJson.toFixture(tree);
    }

    private static ObjectNode entry(String about) {
        return FixtureJson.NODES.objectNode().put("conflict", about);
    }

    private static Conflict of(ObjectNode json, JsonNode ours, JsonNode theirs) {
        json.set(Side.OURS.toString(), ours.isMissingNode() ? null : ours);
        json.set(Side.THEIRS.toString(), theirs.isMissingNode() ? null : theirs);
        return new Conflict(json);
    }
}
