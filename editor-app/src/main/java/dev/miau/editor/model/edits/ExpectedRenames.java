package dev.miau.editor.model.edits;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Observation;
import dev.miau.engine.level.Outcome;
import dev.miau.engine.level.Parse;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries a new name for a noun, a new id for a thing or new places for the cells into {@code observations} and {@code expectedOutcome}. */
final class ExpectedRenames {
    private static final Pattern PART_OF_SOURCE = Pattern.compile("(?s)(?:[^\\\\|]++|\\\\.)++");

    private final UnaryOperator<String> noun;
    private final UnaryOperator<String> id;
    private final UnaryOperator<Cell> cell;

    private ExpectedRenames(UnaryOperator<String> noun, UnaryOperator<String> id, UnaryOperator<Cell> cell) {
        this.cell = cell;
        this.noun = noun;
        this.id = id;
    }

    static Expected ofNoun(Expected expected, String from, String to) {
        return new ExpectedRenames(name -> name.equals(from) ? to : name, name -> name, cell -> cell).apply(expected);
    }

    static Expected ofCells(Expected expected, UnaryOperator<Cell> shift) {
        return new ExpectedRenames(name -> name, name -> name, shift).apply(expected);
    }

    static Expected ofId(Expected expected, String from, String to) {
        return new ExpectedRenames(name -> name, name -> name.equals(from) ? to : name, cell -> cell).apply(expected);
    }

    private Expected apply(Expected old) {
        Expected renamed = new Expected(
                old.route(),
                old.steps(),
                each(old.observations(), this::observation),
                old.outcome() == null ? null : outcome(old.outcome()));
        return renamed.equals(old) ? old : renamed;
    }

    private Observation observation(Observation old) {
        return new Observation(
                old.afterTurn(),
                old.crumbled().stream()
                        .map(it -> new Observation.Crumble(
                                id.apply(it.id()), noun.apply(it.from()), noun(it.to()), it.extras()))
                        .toList(),
                old.won(),
                old.handovers().stream()
                        .map(it -> new Observation.Handover(
                                id.apply(it.id()), ids(it.departed()), ids(it.stayedOrEntered()), it.extras()))
                        .toList(),
                ids(old.frailMovers()),
                old.extras());
    }

    private Outcome outcome(Outcome old) {
        Parse parse = old.parse();
        Map<String, @Nullable String> nouns = new LinkedHashMap<>();
        if (old.nouns() != null) {
            old.nouns().forEach((thing, name) -> nouns.put(id.apply(thing), noun(name)));
        }
        return new Outcome(
                        old.status(),
                        each(old.rules(), this::rule),
                        old.nouns() == null ? null : nouns,
                        each(old.events(), this::turn),
                        old.extras())
                .withParse(parse == null ? null : parse(parse));
    }

    private Parse parse(Parse old) {
        return new Parse(
                each(
                        old.rules(),
                        it -> new Parse.PinnedRule(
                                rule(it.text()),
                                it.sourceCount(),
                                it.sources().stream().map(this::source).toList(),
                                it.extras())),
                each(
                        old.sentences(),
                        it -> new Parse.PinnedSentence(
                                it.axis(),
                                cell.apply(it.start()),
                                cell.apply(it.end()),
                                it.alternatives(),
                                it.readings().stream().map(this::rule).toList(),
                                it.extras())),
                old.extras());
    }

    /** A source's id is three ids, joined by bars. A bar or a backslash in one of them has a backslash before it. */
    private Parse.PinnedSource source(Parse.PinnedSource old) {
        String renamed = PART_OF_SOURCE
                .matcher(old.id())
                .replaceAll(part -> Matcher.quoteReplacement(
                        id.apply(part.group().replaceAll("(?s)\\\\(.)", "$1")).replaceAll("[\\\\|]", "\\\\$0")));
        return new Parse.PinnedSource(
                renamed, old.axis(), cell.apply(old.start()), cell.apply(old.end()), old.extras());
    }

    /** Events of one kind go by id, so one whose id changes takes its new place among them. */
    private Outcome.TurnEvents turn(Outcome.TurnEvents old) {
        List<Outcome.Entry> events =
                new ArrayList<>(old.events().stream().map(this::event).toList());
        int first = 0;
        boolean moved = false;
        for (int place = 0; place < events.size(); place++) {
            Outcome.Entry event = events.get(place);
            moved |= !isAboutRule(event)
                    && !event.subject().equals(old.events().get(place).subject());
            if (place + 1 == events.size() || !events.get(place + 1).type().equals(event.type())) {
                if (moved) {
                    events.subList(first, place + 1).sort(Comparator.comparing(Outcome.Entry::subject));
                }
                first = place + 1;
                moved = false;
            }
        }
        return new Outcome.TurnEvents(old.afterTurn(), events, old.extras());
    }

    private Outcome.Entry event(Outcome.Entry old) {
        return new Outcome.Entry(
                old.type(),
                isAboutRule(old) ? rule(old.subject()) : id.apply(old.subject()),
                noun(old.from()),
                noun(old.to()),
                ids(old.departed()),
                ids(old.stayedOrEntered()),
                old.extras());
    }

    private static boolean isAboutRule(Outcome.Entry event) {
        return event.type().startsWith("rule");
    }

    private String rule(String text) {
        return Stream.of(text.split(" ", -1)).map(noun).collect(Collectors.joining(" "));
    }

    private @Nullable String noun(@Nullable String name) {
        return name == null ? null : noun.apply(name);
    }

    private List<String> ids(List<String> old) {
        return old.stream().map(id).toList();
    }

    private static <T> @Nullable List<T> each(@Nullable List<T> values, UnaryOperator<T> change) {
        return values == null ? null : values.stream().map(change).toList();
    }
}
