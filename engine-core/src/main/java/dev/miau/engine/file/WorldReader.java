package dev.miau.engine.file;

import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Prose;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the top of a world file: its shape and its fixtures. */
final class WorldReader {
    private final LevelReader levels = new LevelReader();
    private int number;

    /** Returns whether the JSON is, or tries to be, a world. */
    static boolean looksLikeWorld(Node top) {
        if (top.isArray()) {
            return !top.anyElement(entry -> true) || top.anyElement(WorldReader::looksLikeFixture);
        }
        return looksLikeFixture(top);
    }

    private static boolean looksLikeFixture(Node node) {
        if (!node.isObject()) {
            return false;
        }
        Fields fields = new Fields(node);
        Node level = fields.peek("level");
        return (level != null && level.isObject()) || fields.peek("expectedRoute") != null || isBareLevel(fields);
    }

    private static boolean isBareLevel(Fields fields) {
        Node level = fields.peek("level");
        return (level == null || !level.isObject()) && fields.peek("objects") != null;
    }

    World read(Node top) {
        if (top.isArray()) {
            return World.of(top.list(Limits.LEVELS, "levels a world", node -> named(node, this::fixture)));
        }
        if (isBareLevel(new Fields(top))) {
            return new World(List.of(named(top, this::bareLevel)), World.Shape.LEVEL);
        }
        return new World(List.of(named(top, this::fixture)), World.Shape.FIXTURE);
    }

    BitSet levelsWithUnnamedThings() {
        return levels.withUnnamedThings();
    }

    /** Reads one fixture, and names it in any refusal. */
    private Fixture named(Node node, Function<Fields, Fixture> reader) {
        number++;
        try {
            Fixture fixture = reader.apply(new Fields(node));
            Limits.passedBy(fixture).ifPresent(limit -> {
                throw node.refuse(limit);
            });
            return fixture;
        } catch (Refusal refusal) {
            Node id = node.isObject() ? new Fields(node).peek("id") : null;
            throw refusal.inLevel(id != null && id.isString() ? Node.shorten(id.string()) : "number " + number);
        }
    }

    private Fixture bareLevel(Fields fields) {
        return Fixture.of(levels.read(fields, defaultId(null)));
    }

    private Fixture fixture(Fields fields) {
        String id = fields.nullable("id", Node::string);
        Level level = levels.read(new Fields(fields.required("level")), defaultId(id));
        Expected expected = new Expected(
                fields.optional("expectedRoute", node -> Route.tidy(node.typedRoute())),
                fields.optional("steps", Node::integer),
                fields.optional(
                        "observations", node -> node.list(Limits.MOVES, "moves a route", ExpectedReader::observation)),
                fields.optional("expectedOutcome", ExpectedReader::outcome));
        Prose prose = new Prose(
                fields.optional("exercises", node -> node.list(Node::string)),
                fields.optional("notes", Node::string),
                fields.optional("proposedFields", Node::string));
        String title = fields.optional("title", Node::string);
        Intent intent = IntentJson.read(fields);
        return new Fixture(
                        Objects.requireNonNullElse(id, level.id()),
                        title,
                        level,
                        expected,
                        prose,
                        fields.extras(Keys.FIXTURE))
                .withIntent(intent);
    }

    private String defaultId(@Nullable String fixtureId) {
        return fixtureId != null ? fixtureId : "level-" + number;
    }
}
