package dev.miau.engine.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import dev.miau.engine.play.State;
import dev.miau.engine.testing.Boards;
import dev.miau.engine.testing.RandomLevels;
import dev.miau.engine.testing.Seeds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The warnings about turns of a route that an author should review. */
class RouteReviewTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ROCK IS KEY AND FLAG / cat . . rock                        | RR | 1 | ROCK IS KEY comes before ROCK IS FLAG
            cat . ROCK . IS FLAG+KEY / rock                            | RR | 2 | ROCK IS FLAG comes before ROCK IS KEY
            ROCK IS KEY / SEA IS SINK / cat ROCK sea IS FLAG / rock    | R  | 1 | ROCK IS KEY comes before ROCK IS FLAG
            SEA IS SINK / cat ROCK sea IS FLAG / ROCK IS KEY / rock    | R  | 1 | ROCK IS FLAG comes before ROCK IS KEY
            ROCK IS KEY AND FLAG / KEY IS ROCK / cat . . . rock        | RRR| 1 | ROCK IS KEY comes before ROCK IS FLAG
            CAT IS DEFEAT / cat .                                      | R  | 1 | cat-1 is removed although alone in its cell: CAT IS YOU and CAT IS DEFEAT
            cat . CAT . IS DEFEAT                                      | RR | 2 | cat-1 is removed although alone
            CAT IS DEFEAT / SAND IS FRAIL / cat+sand .                 | R  | 1 | cat-1 is removed although alone
            """)
    void aDoubtfulTurnIsNamedOnce(String board, String route, int turn, String message) {
        assertThat(review(level(board), Route.parse(route))).singleElement().satisfies(warning -> {
            assertThat(warning.kind())
                    .isEqualTo(
                            message.contains("alone")
                                    ? Problem.Kind.ROUTE_MEETS_LONE_DEFEAT
                                    : Problem.Kind.ROUTE_MEETS_COMPETING_TRANSFORMS);
            assertThat(warning.isError()).isFalse();
            assertThat(warning.turn()).hasValue(turn);
            assertThat(warning.message()).contains("on turn " + turn, message);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ROCK IS KEY / cat . rock",
                "ROCK IS KEY / ROCK IS KEY / cat . rock",
                "ROCK IS KEY AND PUSH / cat . rock",
                "ROCK IS KEY AND FLAG / cat .",
                "ROCK IS KEY AND FLAG AND ROCK / cat . rock",
                "ROCK IS KEY / KEY IS FLAG / cat . rock key",
                "ROCK IS KEY / . ROCK / cat IS . / . FLAG / rock",
                "SKULL IS DEFEAT / cat skull",
                "CAT IS DEFEAT / cat rock",
                "CAT IS DEFEAT / cat+cat .",
                "CAT IS DEFEAT / SEA IS SINK / cat sea"
            })
    void otherTurnsPassInSilence(String board) {
        assertThat(State.start(level(board)).play(Move.RIGHT).accepted()).isTrue();
        assertThat(review(level(board), Route.parse("R"))).isEmpty();
    }

    @Test
    void otherIdsGiveTheSameWarnings() {
        Set<Problem.Kind> seen = EnumSet.noneOf(Problem.Kind.class);
        List<Level> crowded =
                List.of(level("ROCK AND KEY IS A AND B / cat . rock key"), level("CAT IS DEFEAT / cat . cat . cat ."));
        Seeds.forEach(1000, seed -> seed < 20 ? crowded.get(seed % 2) : RandomLevels.playable(seed), (level, seed) -> {
            List<Thing> things = new ArrayList<>(level.things());
            Collections.shuffle(things, new Random(seed));
            Iterator<Integer> numbers = IntStream.range(0, things.size()).iterator();
            things.replaceAll(thing -> thing.withId("<" + numbers.next() + ">" + thing.id()));
            Route route = RandomLevels.route(seed, 12);
            List<Problem> expected = review(level, route);
            expected.forEach(warning -> seen.add(warning.kind()));
            assertThat(review(level.withThings(things), route))
                    .map(warning -> warning.message().replaceAll("<\\d+>", ""))
                    .isEqualTo(expected.stream().map(Problem::message).toList());
        });
        assertThat(seen).hasSize(2);
    }

    private static Level level(String board) {
        return Boards.level(("CAT IS YOU / " + board).split(" / "));
    }

    private static List<Problem> review(Level level, Route route) {
        Fixture fixture = Boards.routed(level, route.toString());
        return new Checker(World.of(List.of(fixture)))
                .verify(fixture).problems().stream()
                        .filter(problem -> problem.kind().name().startsWith("ROUTE_MEETS"))
                        .toList();
    }
}
