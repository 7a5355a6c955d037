package dev.miau.editor.text;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.rules.Axis;
import dev.miau.engine.rules.NearMiss;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says why words make no sentence. */
public final class NearMissText {
    private NearMissText() {}

    public static String of(NearMiss miss, Level level) {
        List<String> words = miss.words();
        return switch (miss.kind()) {
            case NO_SUBJECT -> "lacks one word: a noun" + where(miss, level);
            case NO_IS -> "lacks one word: IS" + where(miss, level);
            case NO_PREDICATE -> "lacks one word: a noun or property" + where(miss, level);
            case PROPERTY_AS_SUBJECT -> "has a property as its subject";
            case BACKWARD ->
                "has a property as its subject; written backward? Read "
                        + (miss.span().axis() == Axis.HORIZONTAL ? "right to left" : "bottom to top") + ", it would be "
                        + IntStream.range(0, words.size())
                                .mapToObj(i -> words.get(words.size() - 1 - i))
                                .collect(Collectors.joining(" "));
            case DANGLING_AND ->
                "AND dangles: "
                        + (miss.gap() == null
                                ? "it joins nothing to a sentence"
                                : "it lacks a word" + where(miss, level));
        };
    }

    private static String where(NearMiss miss, Level level) {
        Cell gap = Objects.requireNonNull(miss.gap());
        return level.contains(gap) ? " at " + gap : ", but the grid ends there";
    }
}
