package dev.miau.engine.file;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Names the level formats that authors have at hand and that we do not read, so that none passes for a text board. */
final class ForeignFormats {
    private static final int LOOKED_AT = 1 << 16;
    private static final String NOT_READ = ", which Miau does not read. ";
    private static final String ADVICE = "It imports text boards, such as MIAU IS YOU, and Keke level sets";

    private static final Pattern BABA_SETTINGS = Pattern.compile("(?m)^\\[(general|currobjlist|tiles)]\\s*$");
    private static final Pattern SOKOBAN_ROW = Pattern.compile("[ \\t_-]*+#[ #@+$*._pPbB-]*+\\s*");
    private static final Pattern NUMBERS =
            Pattern.compile("(?:[\\s,;-]*+(?:0x\\p{XDigit}++|\\d++\\b|\\p{XDigit}{2}\\b))++[\\s,;]*+");
    private static final Pattern KEKE_BORDER = Pattern.compile("\\s*+_{3,}+\\s*");

    private ForeignFormats() {}

    /** Refuses a file that is known by its first bytes, or by its name if it is no text. */
    static void refuseBinary(byte[] bytes, String name) throws UnreadableException {
        String start = new String(bytes, 0, Math.min(bytes.length, LOOKED_AT), StandardCharsets.ISO_8859_1);
        if (start.startsWith("ACHTUNG!")
                || (name.toLowerCase(Locale.ROOT).endsWith(".l") && start.indexOf('\0') >= 0)) {
            throw refusal(name, "a level of Baba Is You (.l)");
        }
        if (start.startsWith("PK\3\4")) {
            throw new UnreadableException(name + ": this is a zip archive or a spreadsheet workbook" + NOT_READ
                    + "Unpack it, or copy the cells, or save them as tab-separated text");
        }
    }

    static void refuseText(CharSequence text, String name) throws UnreadableException {
        String start = text.subSequence(0, Math.min(text.length(), LOOKED_AT)).toString();
        List<String> lines = start.lines().filter(line -> !line.isBlank()).toList();
        if (BABA_SETTINGS.matcher(start).find()) {
            throw refusal(name, "the settings of a level of Baba Is You (.ld)");
        }
        List<String> walled =
                lines.stream().filter(SOKOBAN_ROW.asMatchPredicate()).toList();
        if (walled.size() >= 3 && walled.stream().anyMatch(row -> row.matches(".*[@+$*].*#\\s*"))) {
            throw refusal(name, "a Sokoban level or set (XSB)");
        }
        List<String> numbers = lines.stream().filter(NUMBERS.asMatchPredicate()).toList();
        boolean many = numbers.size() >= 2
                || numbers.stream().anyMatch(row -> row.strip().split("[\\s,;]+", 4).length > 2);
        if (many
                && 2 * numbers.size() > lines.size()
                && start.chars().anyMatch(Character::isDigit)
                && !start.contains("@")
                && !start.contains("IS")) {
            throw refusal(name, "a map of numeric tile codes");
        }
        if (lines.size() > 2
                && KEKE_BORDER.matcher(lines.get(0)).matches()
                && lines.stream()
                        .allMatch(line ->
                                line.strip().indexOf(' ') < 0 || line.strip().startsWith("_"))) {
            throw new UnreadableException(name + ": this is the bare map of a Keke level."
                    + " Import it inside a set: {\"levels\": [{\"ascii\": \"...\"}]}");
        }
    }

    private static UnreadableException refusal(String name, String format) {
        return new UnreadableException(name + ": this is " + format + NOT_READ + ADVICE);
    }
}
