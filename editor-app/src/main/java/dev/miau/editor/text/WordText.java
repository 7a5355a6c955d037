package dev.miau.editor.text;

import dev.miau.editor.model.position.ParsedRules;
import dev.miau.editor.model.position.Position;
import dev.miau.editor.model.position.SentencePaths;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import dev.miau.engine.rules.Axis;
import dev.miau.engine.rules.Sentence;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what one word of a cell reads as along an axis, or why it reads as nothing. */
public final class WordText {
    public static final String FITS_NOTHING = "fits nothing: ";

    private static final int LONGEST_QUOTE = 80;

    /** Numbering the rules of more would hold up a frame, for each word of a deep stack. */
    private static final int MOST_CELLS_NUMBERED = 64;

    private WordText() {}

    public static String of(Thing word, Axis axis, Position position) {
        List<Sentence> through = position.reading().sentencesAt(word.cell()).stream()
                .filter(sentence -> sentence.span().axis() == axis)
                .toList();
        List<Sentence> served = through.stream()
                .filter(sentence -> sentence.choices(ParsedRules.offsetOf(word.cell(), sentence))
                        .contains(word))
                .toList();
        if (!served.isEmpty()) {
            Map<String, List<Sentence>> byPart = served.stream()
                    .collect(Collectors.groupingBy(
                            sentence -> part(word, sentence), LinkedHashMap::new, Collectors.toList()));
            return byPart.entrySet().stream()
                    .map(part -> part.getKey() + " " + rules(word, part.getValue(), position))
                    .collect(Collectors.joining("; "));
        }
        if (through.stream().anyMatch(sentence -> sentence.shorterReading(word).isPresent())) {
            return "gives a shorter reading, which adds no rule";
        }
        return FITS_NOTHING
                + (through.isEmpty()
                        ? whyUnread(word, axis, position)
                        : "the sentence " + needs(through.get(0), ParsedRules.offsetOf(word.cell(), through.get(0)))
                                + " here");
    }

    /** Says what a word must be to fit a cell of a sentence. */
    public static String needs(Sentence sentence, int offset) {
        return "needs "
                + (offset % 2 == 1
                        ? sentence.choices(offset).get(0).name()
                        : offset < sentence.isOffset() ? "a noun" : "a noun or property");
    }

    /** Cuts the text of a very long sentence short. */
    public static String quote(String text) {
        return quote(text, LONGEST_QUOTE);
    }

    public static String quote(Sentence sentence) {
        return quote(sentence, LONGEST_QUOTE);
    }

    /** Spells out only what is kept: the whole of a sentence of stacks can run to a megabyte. */
    public static String quote(Sentence sentence, int longest) {
        StringBuilder text = new StringBuilder();
        for (int offset = 0; offset < sentence.span().length() && text.length() <= longest; offset++) {
            List<Thing> words = sentence.choices(offset);
            String joined = words.stream().map(Thing::name).collect(Collectors.joining("+"));
            text.append(offset == 0 ? "" : " ").append(words.size() == 1 ? joined : "[" + joined + "]");
        }
        return quote(text.toString(), longest);
    }

    public static String quote(String text, int longest) {
        return text.length() <= longest
                ? text
                : text.substring(0, text.offsetByCodePoints(0, text.codePointCount(0, longest))) + "…";
    }

    private static String part(Thing word, Sentence sentence) {
        int offset = ParsedRules.offsetOf(word.cell(), sentence);
        if (offset % 2 == 1) {
            return offset == sentence.isOffset() ? "the IS of" : "an AND of";
        }
        return offset < sentence.isOffset() ? "subject of" : "predicate of";
    }

    private static String rules(Thing word, List<Sentence> sentences, Position position) {
        if (sentences.stream().mapToInt(sentence -> sentence.span().length()).sum() > MOST_CELLS_NUMBERED) {
            return Phrases.count(sentences.size(), "long sentence");
        }
        List<Integer> numbers = position.reading()
                .numbers(sentences.stream()
                        .flatMap(sentence -> SentencePaths.of(sentence).rulesOf(word)));
        return numbers.isEmpty() ? "hundreds of rules" : Phrases.rules(numbers);
    }

    private static String whyUnread(Thing word, Axis axis, Position position) {
        int dx = axis == Axis.HORIZONTAL ? 1 : 0;
        List<Thing> before = position.cells().at(word.cell().plus(-dx, dx - 1));
        List<Thing> after = position.cells().at(word.cell().plus(dx, 1 - dx));
        String back = axis == Axis.HORIZONTAL ? "to its left" : "above it";
        if (Stream.concat(before.stream(), after.stream()).noneMatch(Thing::isWord)) {
            return "no word " + (axis == Axis.HORIZONTAL ? "beside it" : "above or below it");
        }
        if (word.name().equals(Words.IS)) {
            if (hasNounWord(before)) {
                return "no noun or property follows it";
            }
            return "no noun " + back
                    + (hasNounWord(position.cells().at(word.cell())) ? ", and its own cell does not count" : "");
        }
        if (word.name().equals(Words.AND)) {
            return "it joins nothing to a sentence";
        }
        return Words.isProperty(word.name())
                ? "no noun and IS lead up to it"
                : "no whole sentence starts or ends with it";
    }

    private static boolean hasNounWord(List<Thing> cell) {
        return cell.stream().anyMatch(thing -> thing.isWord() && Words.isNoun(thing.name()));
    }
}
