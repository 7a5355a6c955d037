package dev.miau.editor.text;

import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Move;
import dev.miau.engine.rules.Axis;
import dev.miau.engine.rules.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Small pieces of English. */
public final class Phrases {
    private static final int MOST_LISTED = 4;
    private static final int MOST_RUNS = 6;

    private Phrases() {}

    /** Returns "1 move" or "1,200 moves". */
    public static String count(Number count, String unit) {
        return number(count) + " " + unit + (count.toString().equals("1") ? "" : "s");
    }

    public static String number(Number count) {
        String digits = count.toString();
        return digits.length() <= 3 ? digits : String.format(Locale.ROOT, "%,d", count);
    }

    /** Returns "a, b and c", and cuts a long list short. */
    public static String list(List<?> items) {
        return list(items, "and");
    }

    static <T> String list(List<T> items, Function<T, String> words) {
        return list(items, words, "and");
    }

    static String list(List<?> items, String conjunction) {
        return list(items, Object::toString, conjunction);
    }

    private static <T> String list(List<T> items, Function<? super T, String> words, String conjunction) {
        List<String> shown = new ArrayList<>();
        items.stream().limit(MOST_LISTED).forEach(item -> shown.add(words.apply(item)));
        if (items.size() > MOST_LISTED) {
            shown.add(number(items.size() - MOST_LISTED) + " more");
        }
        int last = shown.size() - 1;
        return last < 1
                ? String.join("", shown)
                : String.join(", ", shown.subList(0, last)) + " " + conjunction + " " + shown.get(last);
    }

    /** Returns sorted numbers in short, as "2", "2–4" or "2–4, 7", up to so many runs. None stands for too many to say. */
    public static String numbers(List<Integer> sorted, int mostRuns) {
        List<String> runs = new ArrayList<>();
        int next = 0;
        while (next < sorted.size() && runs.size() < mostRuns) {
            int first = next++;
            while (next < sorted.size() && sorted.get(next) == sorted.get(next - 1) + 1) {
                next++;
            }
            runs.add(sorted.get(first) + (next - first > 1 ? "–" + sorted.get(next - 1) : ""));
        }
        return String.join(", ", runs) + (next < sorted.size() || sorted.isEmpty() ? "…" : "");
    }

    /** Returns "rule 2" or "rules 2–4, 7". */
    public static String rules(List<Integer> sorted) {
        return (sorted.size() == 1 ? "rule " : "rules ") + numbers(sorted, MOST_RUNS);
    }

    public static String capital(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    public static String arrow(Move move) {
        return switch (move) {
            case UP -> "↑";
            case DOWN -> "↓";
            case LEFT -> "←";
            case RIGHT -> "→";
        };
    }

    public static String arrow(Axis axis) {
        return arrow(axis == Axis.HORIZONTAL ? Move.RIGHT : Move.DOWN);
    }

    public static String direction(Axis axis) {
        return axis == Axis.HORIZONTAL ? "across" : "down";
    }

    /** Returns "→ 0,0 – 2,0". */
    public static String span(Span span) {
        return arrow(span.axis()) + " " + span.start() + " – " + span.end();
    }

    /** Returns the name that people know a level by. */
    public static String name(Fixture fixture) {
        String title =
                fixture.title() != null ? fixture.title() : fixture.level().title();
        return title == null || title.isBlank() ? fixture.id() : title;
    }
}
