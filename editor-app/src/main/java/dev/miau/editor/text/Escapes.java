package dev.miau.editor.text;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Shows the characters with which an id or a title could steer a terminal, or turn the text around it. */
public final class Escapes {
    /** Controls, line breaks, direction marks and invisible spaces. The joiners stay: scripts and emoji need them. */
    private static final Pattern HIDDEN =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u061C\\u200B\\u200E\\u200F\\u202A-\\u202E\\u2060-\\u206F\\uFEFF]");

    private Escapes() {}

    public static String line(String text) {
        return HIDDEN.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(of(found.group().charAt(0))));
    }

    /** Keeps the line breaks of a message. */
    public static String lines(String text) {
        return text.lines().map(Escapes::line).collect(Collectors.joining("\n"));
    }

    /** Returns a character as JSON would escape it. */
    public static String of(char character) {
        return "\\u" + HexFormat.of().toHexDigits(character);
    }
}
