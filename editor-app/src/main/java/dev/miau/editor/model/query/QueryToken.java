package dev.miau.editor.model.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One piece of a query between spaces, such as {@code -title:"the beach"}.
 *
 * @param offset where it starts in the query
 * @param negated whether it has a minus
 * @param field what stands before its colon, in small letters, or empty
 * @param text the rest, without quotes
 * @param quoted whether the rest was in quotes
 */
record QueryToken(int offset, boolean negated, String field, String text, boolean quoted) {
    private static final Pattern HEAD = Pattern.compile("(-(?=\\S))?(?:([a-zA-Z]+):)?");
    private static final String QUOTES = "\"“”";

    static List<QueryToken> split(String query) throws QueryException {
        List<QueryToken> tokens = new ArrayList<>();
        Matcher head = HEAD.matcher(query);
        int at = 0;
        while (at < query.length()) {
            if (isSpace(query.charAt(at))) {
                at++;
                continue;
            }
            int from = head.region(at, query.length()).lookingAt() ? head.end() : at;
            boolean quoted = from < query.length() && isQuote(query.charAt(from));
            int to = quoted ? from + 1 : from;
            while (to < query.length() && !(quoted ? isQuote(query.charAt(to)) : isSpace(query.charAt(to)))) {
                to++;
            }
            if (quoted && to == query.length()) {
                throw new QueryException(query, from, "this quote is never closed");
            }
            tokens.add(new QueryToken(
                    at,
                    head.group(1) != null,
                    Objects.requireNonNullElse(head.group(2), "").toLowerCase(Locale.ROOT),
                    query.substring(quoted ? from + 1 : from, to),
                    quoted));
            at = quoted ? to + 1 : to;
        }
        return tokens;
    }

    /** Returns whether it has no minus, field or quotes. */
    boolean isPlain() {
        return !negated && field.isEmpty() && !quoted;
    }

    private static boolean isQuote(char character) {
        return QUOTES.indexOf(character) >= 0;
    }

    private static boolean isSpace(char character) {
        return Character.isWhitespace(character) || Character.isSpaceChar(character);
    }
}
