package dev.miau.engine.naive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.level.Move;
import dev.miau.engine.level.Thing;
import dev.miau.engine.play.Cause;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Phase;
import dev.miau.engine.play.Replay;
import dev.miau.engine.play.Turn;
import dev.miau.engine.rules.Axis;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.rules.Span;
import dev.miau.engine.testing.RandomLevels;
import dev.miau.engine.testing.Seeds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Events tell the whole story of a turn: applied one by one, each has a true cause, and they end in the new state. */
class EventsTest {
    private final Map<String, Thing> things = new TreeMap<>();
    private final Set<String> rules = new HashSet<>();
    private final Map<String, Thing> before = new TreeMap<>();
    /** Things stay in here when they are removed, since a cause may name one. */
    private final Map<String, Thing> lastSeen = new TreeMap<>();

    private final List<Event.Moved> moves = new ArrayList<>();

    @Test
    void eventsLeadFromTheOldStateToTheNewWithTrueCauses() {
        Seeds.forEach(2500, RandomLevels::playable, (level, seed) -> {
            NaiveGame naive = new NaiveGame(level);
            Replay.of(level, RandomLevels.route(seed, 16), turn -> {
                NaiveReading old = naive.reading;
                naive.play(turn.move());
                follow(turn, old, naive.readingAfterMove);
            });
        });
    }

    private void follow(Turn turn, NaiveReading old, NaiveReading afterMove) {
        Stream.of(things, before, lastSeen).forEach(map -> {
            map.clear();
            turn.before().things().forEach(thing -> map.put(thing.id(), thing));
        });
        rules.clear();
        rules.addAll(old.rules.keySet());
        moves.clear();
        turn.events().stream().filter(Event.Moved.class::isInstance).forEach(it -> moves.add((Event.Moved) it));
        assertThat(turn.events().stream().map(Event::phase).toList()).isSorted();
        for (Event event : turn.events()) {
            assertThat(event.cause().rules()).allMatch(rule -> rules.contains(rule.toString()));
            if (event instanceof Event.Moved it) {
                move(it, turn.move(), old);
            } else if (event instanceof Event.RuleRemoved || event instanceof Event.RuleAdded) {
                changeRule(event, old, afterMove);
            } else if (event.phase() == Phase.CONTACT) {
                meet(event);
            } else {
                changeNoun(event);
            }
        }
        assertThat(List.copyOf(things.values())).isEqualTo(turn.after().things());
        assertThat(turn.after().ledger().rules().stream().map(Rule::toString).collect(Collectors.toSet()))
                .isEqualTo(rules);
    }

    private void move(Event.Moved event, Move move, NaiveReading old) {
        Thing thing = things.get(event.id());
        assertThat(event.from()).isEqualTo(thing.cell());
        assertThat(event.to()).isEqualTo(thing.cell().plus(move.dx(), move.dy()));
        if (old.has(thing, "YOU")) {
            assertThat(event.cause()).isEqualTo(new Cause(List.of(rule(thing.id(), "YOU")), List.of()));
        } else {
            assertThat(event.cause().rules()).isEqualTo(thing.isWord() ? List.of() : List.of(rule(thing.id(), "PUSH")));
            assertThat(event.cause().things())
                    .hasSize(1)
                    .isSubsetOf(moved(it -> it.to().equals(event.from())));
        }
        put(thing.withCell(event.to()));
    }

    private void changeRule(Event event, NaiveReading old, NaiveReading afterMove) {
        List<String> blamed;
        if (event instanceof Event.RuleAdded it) {
            assertThat(rules.add(it.rule().toString())).isTrue();
            Span span = firstSentence(afterMove, it.rule());
            blamed = moved(move -> before.get(move.id()).isWord() && span.contains(move.to()));
        } else {
            Rule rule = ((Event.RuleRemoved) event).rule();
            assertThat(rules.remove(rule.toString())).isTrue();
            Span span = firstSentence(event.phase() == Phase.READ ? old : afterMove, rule);
            blamed = event.phase() == Phase.READ
                    ? moved(move -> before.get(move.id()).isWord() && span.contains(move.from()))
                    : lastSeen.values().stream()
                            .filter(it -> it.isWord() && !things.containsKey(it.id()) && span.contains(it.cell()))
                            .map(Thing::id)
                            .toList();
        }
        assertThat(blamed).isNotEmpty();
        assertThat(event.cause()).isEqualTo(new Cause(List.of(), blamed));
    }

    private void changeNoun(Event event) {
        if (event instanceof Event.Transformed it) {
            assertThat(it.from()).isEqualTo(things.get(it.id()).name());
            assertThat(it.cause()).isEqualTo(new Cause(List.of(rule(it.id(), it.to())), List.of()));
            put(things.get(it.id()).withName(it.to()));
        } else if (event instanceof Event.Handover it) {
            assertThat(it.cause()).isEqualTo(strain(it.id()));
        } else {
            Event.Crumbled it = (Event.Crumbled) event;
            assertThat(it.from()).isEqualTo(things.get(it.id()).name());
            assertThat(it.cause()).isEqualTo(strain(it.id()));
            Thing frail = things.remove(it.id());
            if (it.to() != null) {
                put(frail.withName(it.to()));
            }
        }
    }

    private void meet(Event event) {
        assertThat(event.cause().things()).hasSize(1);
        String by = event.cause().things().get(0);
        String id;
        if (event instanceof Event.Sunk it) {
            id = things.remove(it.id()).id();
            assertThat(it.cause().rules()).containsExactly(rule(by, "SINK"));
        } else if (event instanceof Event.Defeated it) {
            id = things.remove(it.id()).id();
            assertThat(it.cause().rules()).containsExactly(rule(id, "YOU"), rule(by, "DEFEAT"));
        } else {
            id = ((Event.Won) event).id();
            assertThat(event.cause().rules()).containsExactly(rule(id, "YOU"), rule(by, "WIN"));
        }
        assertThat(lastSeen.get(by).isWord()).isFalse();
        assertThat(lastSeen.get(by).cell()).isEqualTo(lastSeen.get(id).cell());
    }

    private Cause strain(String id) {
        return new Cause(
                List.of(rule(id, "FRAIL")),
                moved(it -> it.from().equals(things.get(id).cell())));
    }

    private List<String> moved(Predicate<Event.Moved> test) {
        return moves.stream().filter(test).map(Event.Moved::id).toList();
    }

    private Rule rule(String id, String predicate) {
        return new Rule(lastSeen.get(id).name(), predicate);
    }

    private void put(Thing thing) {
        things.put(thing.id(), thing);
        lastSeen.put(thing.id(), thing);
    }

    private static Span firstSentence(NaiveReading reading, Rule rule) {
        NaiveReading.Origin first = reading.rules.get(rule.toString()).stream()
                .min(Comparator.comparing(NaiveReading.Origin::start)
                        .thenComparing(it -> !it.horizontal())
                        .thenComparing(it -> it.is().cell()))
                .orElseThrow();
        return new Span(first.horizontal() ? Axis.HORIZONTAL : Axis.VERTICAL, first.start(), first.end());
    }
}
