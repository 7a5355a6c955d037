package dev.miau.engine.file;

import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The text of a world file, cut at its levels, so that another file can be put together from them.
 *
 * @param head all up to the list's opening bracket, and that too
 * @param levels each level, with the space and the comments before it and without its comma
 * @param tail all after the last level
 */
record WorldText(String head, List<String> levels, String tail) {
    private static final Pattern COMMENT_OR_COMMA = Pattern.compile("(?s)(//[^\\r\\n]*|/\\*.*?\\*/)|,");

    /** Takes text that has been read as a world. One that is no list is a single level. */
    static WorldText of(char[] text) {
        Node top = JsonSyntax.check(text);
        if (!top.isArray()) {
            return new WorldText("", List.of(new String(text)), "");
        }
        List<String> levels = new ArrayList<>();
        int from = top.start() + 1;
        for (Node level : top.list(node -> node)) {
            levels.add(COMMENT_OR_COMMA
                            .matcher(CharBuffer.wrap(text, from, level.start() - from))
                            .replaceAll("$1")
                    + new String(text, level.start(), level.end() - level.start()));
            from = level.end();
        }
        return new WorldText(new String(text, 0, top.start() + 1), levels, new String(text, from, text.length - from));
    }
}
