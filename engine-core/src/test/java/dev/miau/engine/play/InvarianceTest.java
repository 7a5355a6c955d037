package dev.miau.engine.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.testing.RandomLevels;
import dev.miau.engine.testing.Seeds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** An outcome depends on the position alone: not on ids, on the order of things, or on what else was played. */
class InvarianceTest {
    @Test
    void shuffledThingsGiveTheSameEvents() {
        Seeds.forEach(1000, RandomLevels::playable, (level, seed) -> {
            Route route = RandomLevels.route(seed, 16);
            assertThat(story(level.withThings(shuffled(level.things(), seed)), route, Turn::events))
                    .isEqualTo(story(level, route, Turn::events));
        });
    }

    @Test
    void otherIdsGiveTheSameOutcome() {
        Seeds.forEach(1000, RandomLevels::playable, (level, seed) -> {
            Map<String, String> oldIds = new HashMap<>();
            List<Thing> renamed = new ArrayList<>();
            for (Thing thing : shuffled(level.things(), seed)) {
                String id = "t" + renamed.size();
                oldIds.put(id, thing.id());
                renamed.add(thing.withId(id));
            }
            Route route = RandomLevels.route(seed, 16);
            assertThat(story(level.withThings(renamed), route, turn -> outcome(turn, oldIds::get)))
                    .isEqualTo(story(level, route, turn -> outcome(turn, id -> id)));
        });
    }

    @Test
    void anyStateCanBePlayedFromAgain() {
        Seeds.forEach(1000, RandomLevels::playable, (level, seed) -> {
            List<Turn> turns = story(level, RandomLevels.route(seed, 12), turn -> turn);
            List<List<Thing>> things =
                    turns.stream().map(it -> it.before().things()).toList();
            for (Turn first : shuffled(turns, seed)) {
                first.before().play(Move.values()[seed % 4]);
                Turn again = first.before().play(first.move());
                assertThat(again.events()).isEqualTo(first.events());
                assertThat(again.obstacles()).isEqualTo(first.obstacles());
                assertThat(again.observation()).isEqualTo(first.observation());
                assertThat(outcome(again, id -> id)).isEqualTo(outcome(first, id -> id));
            }
            assertThat(turns.stream().map(it -> it.before().things()).toList()).isEqualTo(things);
        });
    }

    @Test
    void threadsCanShareAState() {
        Seeds.forEach(100, RandomLevels::playable, (level, seed) -> {
            State shared = State.start(level);
            Function<IntStream, List<List<Event>>> play = moves -> moves.mapToObj(i -> Move.values()[i % 4])
                    .map(move -> shared.play(move).events())
                    .toList();
            assertThat(play.apply(IntStream.range(0, 32).parallel())).isEqualTo(play.apply(IntStream.range(0, 32)));
        });
    }

    private static List<Object> outcome(Turn turn, UnaryOperator<String> ids) {
        State state = turn.after();
        return List.of(
                state.things().stream().map(it -> it.withId(ids.apply(it.id()))).collect(Collectors.toSet()),
                state.status(),
                state.turn(),
                state.ledger().rules(),
                turn.events().stream().map(Event::getClass).toList());
    }

    private static <T> List<T> story(Level level, Route route, Function<Turn, T> view) {
        List<T> turns = new ArrayList<>();
        Replay.of(level, route, turn -> turns.add(view.apply(turn)));
        return turns;
    }

    private static <T> List<T> shuffled(List<T> values, int seed) {
        List<T> copy = new ArrayList<>(values);
        Collections.shuffle(copy, new Random(seed));
        return copy;
    }
}
