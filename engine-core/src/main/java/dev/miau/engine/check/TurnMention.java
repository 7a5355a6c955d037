package dev.miau.engine.check;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A turn, or a run of turns, that an author's text names, as in "(turns 4, 5 and 6)" or "turns 2-7".
 *
 * @param start where its digits start in the text
 * @param end where they end
 * @param first the turn's number
 * @param last that of the last turn of the run; otherwise the same
 */
public record TurnMention(int start, int end, int first, int last) {
    private static final String NUMBERS = "(\\d{1,6})(?:\\h{0,2}(?:[-–]|to|through)\\h{0,2}(\\d{1,6}))?(?![\\p{L}\\d])";

    /** "Turns" is a verb too, as in "turns 3 rocks into flags", so a number that a plural follows is passed over. */
    private static final String NO_COUNT = "(?!\\h(?!is\\b|as\\b|has\\b|was\\b|this\\b)\\p{L}+s\\h(?:in)?to\\b)";

    private static final Pattern FIRST = Pattern.compile("(?i)\\bturns?[\\h\\v]{1,3}" + NUMBERS + NO_COUNT);
    private static final Pattern NEXT =
            Pattern.compile("(?i)(?:,\\h{0,2}(?:(?:and|or)\\h)?|\\h(?:and|or|&)\\h)" + NUMBERS);

    /** Returns the mentions of a text, in order. */
    public static List<TurnMention> in(String text) {
        List<TurnMention> mentions = new ArrayList<>();
        Matcher first = FIRST.matcher(text);
        Matcher next = NEXT.matcher(text);
        while (first.find()) {
            mentions.add(of(first));
            // After a single "turn 4", a further number counts something else.
            boolean several = Character.toLowerCase(text.charAt(first.start() + "turn".length())) == 's';
            for (int from = first.end();
                    several && next.region(from, text.length()).lookingAt();
                    from = next.end()) {
                mentions.add(of(next));
            }
        }
        return List.copyOf(mentions);
    }

    private static TurnMention of(Matcher found) {
        int first = Integer.parseInt(found.group(1));
        return new TurnMention(
                found.start(1),
                found.end(),
                first,
                found.group(2) == null ? first : Math.max(first, Integer.parseInt(found.group(2))));
    }
}
