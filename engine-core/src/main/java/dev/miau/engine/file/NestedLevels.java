package dev.miau.engine.file;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** Finds levels inside JSON that is no world, so that such a file is not taken for some other program's. */
final class NestedLevels {
    private static final Set<String> OF_A_LEVEL = Set.of("width", "height", "objects");

    private NestedLevels() {}

    /** Takes text that passed {@link JsonSyntax#check}, and refuses it at the first level that it holds. */
    static void refuse(char[] text) {
        Deque<Set<String>> open = new ArrayDeque<>();
        try (JsonParser parser = JsonSyntax.FACTORY.createParser(text)) {
            for (JsonToken token = parser.nextValue(); token != null; token = parser.nextValue()) {
                JsonStreamContext context = parser.getParsingContext();
                if (token == JsonToken.START_OBJECT) {
                    open.push(new HashSet<>());
                } else if (token == JsonToken.END_OBJECT) {
                    Set<String> signs = open.pop();
                    if (isLevel(signs, context)) {
                        throw new Refusal(
                                (int) parser.currentTokenLocation().getCharOffset(),
                                "the level that ends here is nested in "
                                        + Node.shorten(context.pathAsPointer().toString())
                                        + ". A world is the bare list of fixtures, [ ... ]: take away what is around it");
                    }
                    if (signs.contains("kind") && !open.isEmpty()) {
                        open.element().add("things");
                    }
                } else if (!open.isEmpty() && isSign(token, String.valueOf(parser.currentName()))) {
                    open.element().add(parser.currentName());
                }
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** A schema has the same keys with other values. */
    private static boolean isSign(JsonToken value, String key) {
        return switch (key) {
            case "width", "height", "kind" -> value.isScalarValue();
            case "objects" -> value == JsonToken.START_ARRAY;
            default -> false;
        };
    }

    /** A layer of a Tiled map has a size and objects too, but they have no kind. */
    private static boolean isLevel(Set<String> signs, JsonStreamContext parent) {
        return signs.containsAll(OF_A_LEVEL) && (signs.contains("things") || "level".equals(parent.getCurrentName()));
    }
}
