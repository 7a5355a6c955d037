package dev.miau.engine.naive;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Thing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads a board by walking every path of words. It shares no code with the engine, not even the vocabulary. */
final class NaiveReading {
    static final Set<String> PROPERTIES = Set.of("YOU", "WIN", "STOP", "PUSH", "DEFEAT", "SINK", "FRAIL");
    static final Comparator<String> ALPHABET = (left, right) ->
            Arrays.compare(left.codePoints().toArray(), right.codePoints().toArray());
    static final Comparator<Origin> READING_ORDER = Comparator.<Origin>comparingInt(it -> it.start.y())
            .thenComparingInt(it -> it.start.x())
            .thenComparingInt(it -> distance(it.start, it.subject.cell()))
            .thenComparingInt(it -> distance(it.start, it.predicate.cell()))
            .thenComparing(it -> !it.horizontal)
            .thenComparing(it -> it.subject.name(), ALPHABET)
            .thenComparing(it -> it.predicate.name(), ALPHABET);

    /** A sentence: its longest paths are the alternatives, and the others are every shorter way to read its IS. */
    record Line(
            boolean horizontal, Cell start, Cell end, Cell is, List<List<Thing>> longest, List<List<Thing>> others) {}

    /** A source of a rule. */
    record Origin(boolean horizontal, Cell start, Cell end, Thing subject, Thing is, Thing predicate) {
        String rule() {
            return subject.name() + " IS " + predicate.name();
        }
    }

    private record Anchor(boolean horizontal, Cell is) {}

    final List<Line> sentences = new ArrayList<>();
    final Map<String, List<Origin>> rules = new LinkedHashMap<>();
    private final Map<Cell, List<Thing>> words;
    private final Map<Anchor, List<List<Thing>>> paths = new HashMap<>();

    NaiveReading(List<Thing> things) {
        words = things.stream().filter(Thing::isWord).collect(Collectors.groupingBy(Thing::cell));
        for (Cell cell : words.keySet()) {
            walk(true, cell, List.of(), null);
            walk(false, cell, List.of(), null);
        }
        paths.forEach((anchor, all) -> sentences.add(line(anchor, all)));
        sentences.sort(Comparator.<Line>comparingInt(it -> it.start.y())
                .thenComparingInt(it -> it.start.x())
                .thenComparing(it -> !it.horizontal)
                .thenComparingInt(it -> distance(it.start, it.is)));
        sentences.stream()
                .flatMap(line -> origins(line).stream())
                .distinct()
                .sorted(READING_ORDER)
                .forEach(origin -> rules.computeIfAbsent(origin.rule(), rule -> new ArrayList<>())
                        .add(origin));
    }

    static boolean isNoun(String text) {
        return !text.equals("IS") && !text.equals("AND") && !PROPERTIES.contains(text);
    }

    boolean has(Thing thing, String property) {
        return thing.isWord() ? property.equals("PUSH") : rules.containsKey(thing.name() + " IS " + property);
    }

    private void walk(boolean horizontal, Cell cell, List<Thing> before, Cell is) {
        boolean wantsOperator = before.size() % 2 == 1;
        for (Thing word : words.getOrDefault(cell, List.of())) {
            String text = word.name();
            boolean fits = wantsOperator
                    ? text.equals("AND") || (text.equals("IS") && is == null)
                    : isNoun(text) || (PROPERTIES.contains(text) && is != null);
            if (fits) {
                List<Thing> path = new ArrayList<>(before);
                path.add(word);
                if (is != null && !wantsOperator) {
                    paths.computeIfAbsent(new Anchor(horizontal, is), key -> new ArrayList<>())
                            .add(path);
                }
                walk(horizontal, horizontal ? cell.plus(1, 0) : cell.plus(0, 1), path, text.equals("IS") ? cell : is);
            }
        }
    }

    private static Line line(Anchor anchor, List<List<Thing>> all) {
        int most = all.stream().mapToInt(List::size).max().orElseThrow();
        Map<Boolean, List<List<Thing>>> split =
                all.stream().collect(Collectors.partitioningBy(path -> path.size() == most));
        List<Thing> one = split.get(true).get(0);
        return new Line(
                anchor.horizontal,
                one.get(0).cell(),
                one.get(most - 1).cell(),
                anchor.is,
                split.get(true),
                split.get(false));
    }

    private static List<Origin> origins(Line line) {
        List<Origin> origins = new ArrayList<>();
        int is = distance(line.start, line.is);
        for (List<Thing> path : line.longest) {
            for (int subject = 0; subject < is; subject += 2) {
                for (int predicate = is + 1; predicate < path.size(); predicate += 2) {
                    origins.add(new Origin(
                            line.horizontal,
                            line.start,
                            line.end,
                            path.get(subject),
                            path.get(is),
                            path.get(predicate)));
                }
            }
        }
        return origins;
    }

    static int distance(Cell from, Cell to) {
        return to.x() - from.x() + to.y() - from.y();
    }
}
