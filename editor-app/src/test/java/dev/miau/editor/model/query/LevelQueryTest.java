package dev.miau.editor.model.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.miau.editor.model.analysis.CheckSummary;
import dev.miau.editor.persistence.SampleWorld;
import dev.miau.editor.testing.Boards;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.check.Checker;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.OtherRoute;
import dev.miau.engine.level.Prose;
import dev.miau.engine.level.World;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelQueryTest {
    private static final List<Fixture> LEVELS = List.of(
            Worlds.won("beach")
                    .withTitle("Café: all is lost")
                    .withProse(new Prose(null, "TODO: nothing may SINK", null)),
            level("sea", "CAT IS YOU / SEA IS SINK / cat rock sea"),
            routed("forms", "CAT IS YOU . . / ROCK IS . PUSH cat / ROCK IS STOP", "L"),
            level("rock-2", "CAT+NOT IS YOU / cat"),
            Worlds.broken("off"));

    private static Fixture level(String id, String board) {
        return Fixture.of(Boards.level(board)).withId(id);
    }

    private static Fixture routed(String id, String board, String route) {
        return level(id, board).withExpected(new Expected(route, null, null, null));
    }

    private static LevelProfile profile(Fixture fixture) {
        return CheckSummary.of(new Checker(World.of(List.of(fixture))), fixture).profile();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SINK                          | sea
            sink                          | beach sea
            ROCK                          | sea forms
            rock                          | sea forms rock-2
            TODO                          | beach
            word:rock                     | forms
            noun:mud                      | beach off
            id:ROCK                       | rock-2
            title:cafe\u0301              | beach
            Café: all is lost             | beach
            notes:"may sink"              | beach
            "sink may"                    |
            ROCK IS PUSH                  | forms
            rock is push                  | forms
            "ROCK IS PUSH"                | forms
            rule:"rock is push"           | forms
            rule:ROCK IS PUSH AND STOP    | forms
            ROCK IS PUSH AND WIN          |
            CAT AND NOT IS YOU            | rock-2
            SEA IS SINK AND CAT IS YOU    | sea
            * IS SINK                     | sea
            SAND IS                       | beach off
            SINK AND CAT                  | sea
            SINK OR PUSH                  | sea forms
            state:draft SINK OR PUSH      | sea
            -ROCK IS PUSH NOT FRAIL       | sea rock-2
            state:failed                  | forms off
            state:error                   | off
            draft                         | sea rock-2
            stack                         | rock-2
            PUSH with STOP                | forms
            depends:push-with-stop        | forms
            """)
    void aQueryFindsItsLevels(String text, @Nullable String ids) throws QueryException {
        LevelQuery query = LevelQuery.parse(text);
        assertThat(LEVELS.stream()
                        .filter(level -> query.matches(level, profile(level)))
                        .map(Fixture::id)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(Objects.requireNonNullElse(ids, ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SINK wrod:x       | column 6: there is no field wrod
            title:"the        | column 7: this quote is never closed
            state:fine        | column 1: there is no state fine
            depends:luck      | column 1: a level cannot depend on luck
            a rule:ROCK       | column 3: a rule reads like ROCK IS PUSH
            PUSH IS STOP      | column 1: PUSH is no noun
            noun:SINK         | column 1: SINK is no noun
            word: SINK        | column 1: word: needs a value
            SINK OR           | column 6: OR needs a term after it
            (SINK OR WIN) CAT | column 1: brackets do not group
            """)
    void aMistakeIsNamedWithItsPlace(String text, String message) {
        assertThatThrownBy(() -> LevelQuery.parse(text))
                .isInstanceOf(QueryException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void anyTextIsAQueryOrANamedMistake() {
        List<String> pieces = List.of(
                "IS",
                "AND",
                "OR",
                "NOT",
                "is",
                "*",
                "-",
                "\"",
                ":",
                " ",
                " ",
                " ",
                " ",
                "rule:",
                "depends:",
                "X",
                "WIN",
                "(",
                "猫",
                "\\");
        Random random = new Random(1);
        Fixture level = LEVELS.get(0);
        LevelProfile profile = profile(level);
        for (int run = 0; run < 20_000; run++) {
            String text = random.ints(random.nextInt(10), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            try {
                LevelQuery.parse(text).matches(level, profile);
            } catch (QueryException mistake) {
                assertThat(mistake).hasMessageStartingWith("column ");
            }
        }
    }

    @Test
    void eachLevelOfPrecedenceDependsOnItsRule() {
        Map<Dependency, List<String>> found = new EnumMap<>(Dependency.class);
        for (Fixture level : SampleWorld.PRECEDENCE.read().fixtures()) {
            profile(level)
                    .dependencies()
                    .keySet()
                    .forEach(it ->
                            found.computeIfAbsent(it, any -> new ArrayList<>()).add(level.id()));
        }
        assertThat(found)
                .isEqualTo(Map.of(
                        Dependency.PUSH_WITH_STOP, List.of("heavy-going"),
                        Dependency.DEFEAT_WITH_WIN, List.of("mind-the-claws", "all-at-once", "pinched"),
                        Dependency.X_IS_X, List.of("stay-yourself", "jump-the-queue"),
                        Dependency.COMPETING_TRANSFORMS, List.of("jump-the-queue", "first-come")));
    }

    @Test
    void defeatMeetsWinInACellOnAnyStoredRoute() {
        Fixture apart = level("a", "CAT IS YOU AND WIN / LAVA IS DEFEAT / cat . lava");
        assertThat(profile(apart).dependencies()).isEmpty();
        Fixture trap = apart.withLevel(Boards.level("CAT IS YOU AND WIN / LAVA IS DEFEAT / cat lava"))
                .withIntent(Intent.NONE.withOtherRoutes(List.of(new OtherRoute("trap", "R", "lost", Extras.NONE))));
        assertThat(profile(trap).dependencies())
                .containsEntry(Dependency.DEFEAT_WITH_WIN, "they share the cell 1,2 at move 1 of one of otherRoutes");
        assertThat(profile(level("b", "FLAG IS WIN / LAVA IS DEFEAT / flag+lava"))
                        .dependencies())
                .containsOnlyKeys(Dependency.DEFEAT_WITH_WIN);
    }
}
