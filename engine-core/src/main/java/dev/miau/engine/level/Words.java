package dev.miau.engine.level;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** The closed vocabulary: two operators, the {@link Property properties}, and every other word a noun. */
public final class Words {
    /** The operator that makes a sentence. */
    public static final String IS = "IS";

    /** The operator that joins subjects, or predicates. */
    public static final String AND = "AND";

    /** The alphabetical order of the rules: by character code, the same in every locale. */
    public static final Comparator<String> ORDER = Words::compare;

    private static final Set<String> PROPERTIES =
            Arrays.stream(Property.values()).map(Property::name).collect(Collectors.toUnmodifiableSet());

    private Words() {}

    /** Returns whether the text is IS or AND. */
    public static boolean isOperator(String text) {
        return text.equals(IS) || text.equals(AND);
    }

    /** Returns whether the text names a {@link Property}. */
    public static boolean isProperty(String text) {
        return PROPERTIES.contains(text);
    }

    /** Returns whether the text is neither an operator nor a property. */
    public static boolean isNoun(String text) {
        return !isOperator(text) && !isProperty(text);
    }

    /** Returns what a typed name means: its capitals, with accents composed and no space around it. */
    public static String tidy(String typed) {
        int from = 0;
        int to = typed.length();
        while (from < to && isSpace(typed.charAt(from))) {
            from++;
        }
        while (from < to && isSpace(typed.charAt(to - 1))) {
            to--;
        }
        return Normalizer.normalize(typed.substring(from, to).toUpperCase(Locale.ROOT), Normalizer.Form.NFC);
    }

    /** Returns whether the text is one or more letters of any script, digits, {@code _} and {@code -}. */
    public static boolean isWellSpelled(String text) {
        return !text.isEmpty() && text.codePoints().allMatch(Words::isNameCharacter);
    }

    static boolean isSpace(int character) {
        return Character.isWhitespace(character) || Character.isSpaceChar(character);
    }

    private static boolean isNameCharacter(int character) {
        // Many scripts write their vowels as marks.
        int type = Character.getType(character);
        return Character.isLetterOrDigit(character)
                || type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || character == '_'
                || character == '-';
    }

    private static int compare(String left, String right) {
        int shared = Math.min(left.length(), right.length());
        for (int i = 0; i < shared; i++) {
            if (left.charAt(i) != right.charAt(i)) {
                return Integer.compare(left.codePointAt(i), right.codePointAt(i));
            }
        }
        return Integer.compare(left.length(), right.length());
    }
}
