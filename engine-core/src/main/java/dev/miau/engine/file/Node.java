package dev.miau.engine.file;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Words;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/**
 * A JSON value, as a stretch of checked text that is parsed only when asked. A tree of the whole file would take many
 * times the file's size before a limit could refuse it, and would forget lines and the spelling of numbers.
 */
final class Node {
    private static final int LONGEST_QUOTE = 80;

    /** A longer string is not copied until it is wanted. No word, route or board within the limits comes near. */
    private static final int LONG_STRING = 1 << 20;

    private final char[] text;
    private final JsonToken token;
    private final int start;
    private final int end;
    private final String scalar;
    private final String label;

    Node(char[] text, JsonToken token, int start, int end, String scalar, String label) {
        this.text = text;
        this.token = token;
        this.start = start;
        this.end = end;
        this.scalar = scalar;
        this.label = label;
    }

    private interface Visitor {
        /** Returns whether to go on. */
        boolean visit(String key, Node child);
    }

    static String shorten(String quoted) {
        return quoted.length() <= LONGEST_QUOTE ? quoted : quoted.substring(0, LONGEST_QUOTE) + "…";
    }

    int start() {
        return start;
    }

    int end() {
        return end;
    }

    boolean isNull() {
        return token == JsonToken.VALUE_NULL;
    }

    boolean isArray() {
        return token == JsonToken.START_ARRAY;
    }

    boolean isObject() {
        return token == JsonToken.START_OBJECT;
    }

    boolean isString() {
        return token == JsonToken.VALUE_STRING;
    }

    Refusal refuse(String reason) {
        return new Refusal(start, reason);
    }

    Refusal mustBe(String wanted) {
        return refuse(label + " must be " + wanted + ", not " + describe());
    }

    String describe() {
        if (token.isStructStart()) {
            return isArray() ? "a list" : "an object";
        }
        return isString() ? "\"" + shorten(scalar) + "\"" : shorten(scalar);
    }

    /** Returns a string, or a number as it is written: an id or a title may well be typed without its quotes. */
    String string() {
        if (!isString() && !token.isNumeric()) {
            throw mustBe("a string");
        }
        if (!isLong()) {
            return scalar;
        }
        try (JsonParser parser = JsonSyntax.FACTORY.createParser(text, start, end - start)) {
            parser.nextToken();
            return parser.getText();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Returns a string that has a limit, but refuses one that is far past it before it can fill the memory. */
    String stringWithin(int limit, String unit) {
        if (isLong()) {
            throw refuse(String.format(Locale.ROOT, "%s is past the limit of %,d %s", label, limit, unit));
        }
        return string();
    }

    String typedName() {
        return stringWithin(Limits.WORD_LENGTH, "characters a word");
    }

    String typedRoute() {
        return stringWithin(Limits.MOVES, "moves a route");
    }

    String name() {
        return Words.tidy(typedName());
    }

    /** Accepts {@code 3}, {@code 3.0} and {@code "3"}. */
    int integer() {
        if ((!isString() && !token.isNumeric()) || scalar.length() > LONGEST_QUOTE) {
            throw mustBe("a whole number");
        }
        try {
            return new BigDecimal(scalar.strip()).intValueExact();
        } catch (NumberFormatException | ArithmeticException notWhole) {
            throw mustBe("a whole number" + (token == JsonToken.VALUE_NUMBER_INT ? " of ordinary size" : ""));
        }
    }

    boolean bool() {
        return switch (scalar.strip().toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw mustBe("true or false");
        };
    }

    Map<String, Node> members() {
        if (!isObject()) {
            throw mustBe("an object, { ... }");
        }
        Map<String, Node> members = new LinkedHashMap<>();
        visitChildren((key, child) -> {
            members.put(key, child);
            return true;
        });
        return members;
    }

    <T> List<T> list(Function<Node, T> reader) {
        return list(Integer.MAX_VALUE, "entries", reader);
    }

    /** Reads each element, but refuses as soon as there are more than the limit. */
    <T> List<T> list(int limit, String unit, Function<Node, T> reader) {
        if (!isArray()) {
            throw mustBe("a list, [ ... ]");
        }
        List<T> values = new ArrayList<>();
        visitChildren((key, child) -> {
            if (values.size() == limit) {
                throw child.refuse(String.format(Locale.ROOT, "past the limit of %,d %s", limit, unit));
            }
            return values.add(reader.apply(child));
        });
        return values;
    }

    /** Returns whether any element of this list passes the test. */
    boolean anyElement(Function<Node, Boolean> test) {
        return !visitChildren((key, child) -> !test.apply(child));
    }

    /** Returns the value as compact standard JSON, with its numbers as written. */
    String json() {
        StringWriter out = new StringWriter();
        try (JsonParser parser = JsonSyntax.FACTORY.createParser(text, start, end - start);
                JsonGenerator generator = JsonSyntax.FACTORY.createGenerator(out)) {
            JsonOutput.copy(parser, generator);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return out.toString();
    }

    private boolean isLong() {
        return isString() && end - start > LONG_STRING;
    }

    /** Returns false if the visitor stopped early. */
    private boolean visitChildren(Visitor visitor) {
        try (JsonParser parser = JsonSyntax.FACTORY.createParser(text, start, end - start)) {
            parser.nextToken();
            String elementLabel = isArray() ? "each entry of " + label : "";
            for (JsonToken next = parser.nextValue(); !next.isStructEnd(); next = parser.nextValue()) {
                String key = isArray() ? "" : parser.currentName();
                int from = start + (int) parser.currentTokenLocation().getCharOffset();
                parser.finishToken();
                parser.skipChildren();
                int to = next.isStructStart() || next == JsonToken.VALUE_STRING
                        ? start + (int) parser.currentLocation().getCharOffset()
                        : from + parser.getTextLength();
                // Of a long string, only enough to quote.
                String value = next.isStructStart()
                        ? ""
                        : next == JsonToken.VALUE_STRING && to - from > LONG_STRING
                                ? new String(text, from + 1, LONGEST_QUOTE + 1)
                                : parser.getText();
                if (!visitor.visit(
                        key, new Node(text, next, from, to, value, isArray() ? elementLabel : shorten(key)))) {
                    return false;
                }
            }
            return true;
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
