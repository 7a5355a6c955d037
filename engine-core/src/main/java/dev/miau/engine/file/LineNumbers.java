package dev.miau.engine.file;

import dev.miau.engine.level.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes off the numbers that a listing, a printout or a spreadsheet puts beside and above a board. */
final class LineNumbers {
    private static final Pattern NUMBERED =
            Pattern.compile("(?s)[\\p{Zs}\\uFEFF]*+(\\d{1,6})(?:(?:[.:)]| ?\\|)[ \\t]?|[ \\t,;]|$)(.*)");
    private static final Pattern NUMBER_OBJECT = Pattern.compile("@\\d+\\b");
    private static final Pattern OPERATOR_FIRST = Pattern.compile("(?s)\\s*+(IS|AND)\\b.*");

    private LineNumbers() {}

    /** Digits are nouns too, so numbers stay if the board has objects of such a noun, or if each begins a sentence. */
    static List<BoardLine> strip(List<BoardLine> lines, List<String> remarks) {
        List<BoardLine> filled = lines.stream().filter(line -> !line.isBlank()).toList();
        List<BoardLine> bare = new ArrayList<>();
        List<Integer> numbers = new ArrayList<>();
        for (int place = filled.size() - 1; place >= 0; place--) {
            Matcher found = NUMBERED.matcher(filled.get(place).raw());
            if (!found.matches() || !continues(numbers, Integer.parseInt(found.group(1)))) {
                break;
            }
            numbers.add(Integer.parseInt(found.group(1)));
            bare.add(0, BoardLine.spaced(filled.get(place).number(), found.group(2)));
        }
        List<BoardLine> above = new ArrayList<>(filled.subList(0, filled.size() - bare.size()));
        if (bare.size() < 2
                || above.stream().anyMatch(BoardTitle::hasRowSign)
                || bare.stream()
                        .anyMatch(line -> NUMBER_OBJECT.matcher(line.raw()).find())
                || bare.stream()
                        .allMatch(line -> OPERATOR_FIRST.matcher(line.raw()).matches())) {
            return lines;
        }
        remarks.add("the numbers at the start of its lines were read as line numbers, and left out");
        above.addAll(bare);
        above.stream()
                .limit(above.size() - bare.size() + 1L)
                .filter(LineNumbers::isRuler)
                .findFirst()
                .ifPresent(above::remove);
        return above;
    }

    private static boolean continues(List<Integer> numbers, int next) {
        if (numbers.isEmpty()) {
            return true;
        }
        int step = next - numbers.get(numbers.size() - 1);
        // They are read from the last line up. A listing may skip numbers, and a board's own rows may count down.
        boolean countsDown = (numbers.size() == 1 ? step : numbers.get(1) - numbers.get(0)) > 0;
        return countsDown ? step == 1 : step < 0;
    }

    /** Returns whether a line only counts the columns: 0 1 2, 1 2 3 or A B C. */
    private static boolean isRuler(BoardLine line) {
        List<String> cells = List.of(line.text().replaceFirst("^[,;]", "").split("[ ,;]", Limits.SIDE + 2));
        return cells.size() > 1
                && Stream.<IntFunction<String>>of(
                                String::valueOf,
                                place -> String.valueOf(place + 1),
                                place -> String.valueOf((char) ('A' + place)))
                        .anyMatch(name -> IntStream.range(0, cells.size())
                                .allMatch(place -> cells.get(place).equals(name.apply(place))));
    }
}
