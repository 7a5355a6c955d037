package dev.miau.engine.file;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Ids;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads levels: their things and mechanics. */
final class LevelReader {
    private static final Pattern VERSION_ONE = Pattern.compile("\"? *1(\\.0+)? *\"?");

    // A file repeats a few names and key orders very often, so equal ones are shared.
    private final Map<String, String> names = new HashMap<>();
    private final Map<Extras, Extras> keyOrders = new HashMap<>();

    private final BitSet withUnnamedThings = new BitSet();
    private int count;

    /** Returns the places, among the levels read, of those in which ids had to be made up. */
    BitSet withUnnamedThings() {
        return withUnnamedThings;
    }

    Level read(Fields fields, String defaultId) {
        String id = Objects.requireNonNullElse(fields.nullable("id", Node::string), defaultId);
        int width = side(fields.required("width"));
        int height = side(fields.required("height"));
        List<Thing> things = fields.required("objects").list(Limits.THINGS, "things a level", this::thing);
        boolean unnamed = things.stream().anyMatch(thing -> thing.id().isEmpty());
        withUnnamedThings.set(count++, unnamed);
        if (unnamed) {
            Ids ids = new Ids(things);
            things.replaceAll(
                    thing -> thing.id().isEmpty() ? thing.withId(ids.next(thing.kind(), thing.name())) : thing);
        }
        List<Mechanic> mechanics = fields.listIfAny("mechanics", LevelReader::mechanic);
        String title = fields.optional("title", Node::string);
        return new Level(id, title, width, height, things, mechanics, fields.extras(Keys.LEVEL));
    }

    private static int side(Node node) {
        int cells = node.integer();
        if (cells < 1 || cells > Limits.SIDE) {
            throw node.mustBe(
                    "from 1 to " + Limits.SIDE + " (the limit is " + Limits.SIDE + " × " + Limits.SIDE + " cells)");
        }
        return cells;
    }

    private Thing thing(Node node) {
        Fields fields = new Fields(node);
        String id = Objects.requireNonNullElse(fields.nullable("id", Node::string), "");
        try {
            Node kindNode = fields.required("kind");
            Thing.Kind kind = switch (kindNode.name()) {
                case "WORD" -> Thing.Kind.WORD;
                case "OBJECT" -> Thing.Kind.OBJECT;
                default -> throw kindNode.mustBe("\"word\" or \"object\"");
            };
            String typed =
                    fields.required(kind == Thing.Kind.WORD ? "text" : "noun").typedName();
            Cell cell = new Cell(
                    fields.required("x").integer(), fields.required("y").integer());
            Extras extras = keyOrders.computeIfAbsent(fields.extras(Keys.THING), same -> same);
            return new Thing(id, kind, names.computeIfAbsent(typed, Words::tidy), cell, extras);
        } catch (Refusal refusal) {
            throw refusal.about(id.isEmpty() ? "a thing" : "thing " + Node.shorten(id));
        }
    }

    private static Mechanic mechanic(Node node) {
        Fields fields = new Fields(node);
        Node type = fields.peek("type");
        Node version = fields.peek("version");
        if (type == null
                || !type.isString()
                || !type.name().equals("FRAIL")
                || version == null
                || !VERSION_ONE.matcher(version.describe()).matches()) {
            String description = (type == null ? "no type" : type.describe()) + ", "
                    + (version == null ? "no version" : "version " + version.describe());
            return new Mechanic.Unknown(description, fields.extras(List.of()));
        }
        fields.required("type");
        fields.required("version");
        fields.takeIfUsual("id", "frail");
        fields.takeIfUsual("state", "derived");
        Map<String, String> leaves = fields.nullable("leaves", LevelReader::leaves);
        return new Mechanic.Frail(leaves == null ? Map.of() : leaves, fields.extras(Keys.FRAIL));
    }

    static Map<String, String> leaves(Node node) {
        Map<String, String> leaves = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>();
        node.members().forEach((key, value) -> {
            String noun = Words.tidy(key);
            if (!seen.add(noun)) {
                throw value.refuse("leaves has the noun " + Node.shorten(noun) + " twice");
            }
            // A null says what leaving the noun out says: it is removed.
            if (!value.isNull()) {
                leaves.put(noun, value.name());
            }
        });
        return leaves;
    }
}
