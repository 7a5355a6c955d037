package dev.miau.engine.file;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.miau.engine.level.Limits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The JSON that we accept, which is standard JSON with comments and trailing commas, and what we say of the rest. */
final class JsonSyntax {
    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE)
            .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.NESTING)
                    .maxStringLength(Limits.FILE_BYTES)
                    .maxNameLength(Limits.FILE_BYTES)
                    .maxNumberLength(Limits.FILE_BYTES)
                    .build())
            .streamWriteConstraints(StreamWriteConstraints.builder()
                    .maxNestingDepth(Limits.NESTING)
                    .build())
            .build();

    static final String TOO_DEEP = "past the limit of JSON nested " + Limits.NESTING + " deep";

    private static final Pattern CONFLICT = Pattern.compile("(?m)^(<{7}|={7}|>{7})");
    private static final Pattern DUPLICATE = Pattern.compile("(?s)Duplicate field '(.*)'");

    /** Jackson's hints for programmers. */
    private static final Pattern JARGON =
            Pattern.compile("(?s) \\((for|start marker)[^\\[]*\\[Source.*|: enable `.*| \\(consider enabling.*"
                    + "| \\(\\(CTRL-CHAR, code [^)]*\\)\\)| \\(code [^)]*\\)");

    private JsonSyntax() {}

    /** Checks the whole text, so that later passes over its parts cannot fail, and returns its top value. */
    static Node check(char[] text) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            parser.enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
            return scan(parser, text);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Returns whether text that passed {@link #check} has a comment. */
    static boolean hasComments(char[] text) {
        boolean inString = false;
        for (int i = 0; i < text.length; i++) {
            if (text[i] == '\\') {
                i++;
            } else if (text[i] == '"') {
                inString = !inString;
            } else if (text[i] == '/' && !inString) {
                return true;
            }
        }
        return false;
    }

    private static Node scan(JsonParser parser, char[] text) throws IOException {
        String level = null;
        try {
            JsonToken top = parser.nextToken();
            if (top == null) {
                throw new Refusal(0, "the file is empty");
            }
            int start = (int) parser.currentTokenLocation().getCharOffset();
            String scalar = parser.getText();
            while (!parser.getParsingContext().inRoot()) {
                level = levelAfter(parser.nextToken(), parser, top == JsonToken.START_ARRAY ? 2 : 1, level);
                if (isEndlessLeaves(parser.getParsingContext())) {
                    throw new Refusal(
                                    (int) parser.currentTokenLocation().getCharOffset(),
                                    "leaves is past the limit of " + Limits.NOUNS + " nouns a level")
                            .inLevel(level);
                }
            }
            if (parser.nextToken() != null) {
                throw new Refusal(
                        (int) parser.currentTokenLocation().getCharOffset(),
                        "more follows the end of the JSON; several fixtures belong in one array, [ ... ]");
            }
            return new Node(text, top, start, text.length, scalar, "the file");
        } catch (JsonProcessingException fault) {
            throw explain(fault, parser, text).inLevel(level);
        }
    }

    /** The search for a key twice holds every key, so millions of nouns would fill the memory before they are counted. */
    private static boolean isEndlessLeaves(JsonStreamContext context) {
        return context.getCurrentIndex() == Limits.THINGS
                && context.inObject()
                && "leaves".equals(context.getParent().getCurrentName());
    }

    /** Follows which level the parser is in, by its id once that is read and by its number until then. */
    private static @Nullable String levelAfter(JsonToken token, JsonParser parser, int depth, @Nullable String level)
            throws IOException {
        JsonStreamContext context = parser.getParsingContext();
        if (token == JsonToken.VALUE_STRING) {
            // Reading the string is what checks it.
            parser.finishToken();
        }
        if (context.getNestingDepth() != depth) {
            return context.getNestingDepth() < depth ? null : level;
        }
        if (token == JsonToken.START_OBJECT) {
            return "number " + (context.getParent().getCurrentIndex() + 1);
        }
        return token == JsonToken.VALUE_STRING && "id".equals(context.getCurrentName())
                ? Node.shorten(parser.getText())
                : level;
    }

    private static Refusal explain(JsonProcessingException fault, JsonParser parser, char[] text) {
        Matcher conflict = CONFLICT.matcher(CharBuffer.wrap(text));
        if (conflict.find()) {
            return new Refusal(conflict.start(), "a git conflict marker: resolve the merge, then open the file again");
        }
        int offset =
                (int) (fault.getLocation() != null ? fault.getLocation() : parser.currentLocation()).getCharOffset();
        if (fault instanceof StreamConstraintsException) {
            return new Refusal(offset, TOO_DEEP);
        }
        String message = fault.getOriginalMessage();
        Matcher duplicate = DUPLICATE.matcher(message);
        if (duplicate.matches()) {
            return new Refusal(offset, "the key \"" + Node.shorten(duplicate.group(1)) + "\" is there twice");
        }
        if (message.startsWith("Unexpected end-of-input")
                || (offset >= text.length && !parser.getParsingContext().inRoot())) {
            return new Refusal(text.length, "the file is cut short: it ends in the middle of its JSON");
        }
        return new Refusal(offset, "not valid JSON: " + JARGON.matcher(message).replaceAll(""));
    }
}
