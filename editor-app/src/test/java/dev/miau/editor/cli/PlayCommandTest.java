package dev.miau.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.miau.editor.testing.Boards;
import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayCommandTest {
    @TempDir
    Path folder;

    @Test
    void thePlainOutputDrawsTheBoardBeforeAndAfter() {
        assertThat(play(Worlds.won("a"), "--route", "lr r").exits(0).screen()).isEqualTo("""
                == a
                CAT  IS   YOU
                SAND IS   FRAIL
                FLAG IS   WIN
                cat  sand flag

                   - L  rejected: the edge of the grid is in the way
                   1 R  cat-1 moved from 0,3 to 1,3: CAT IS YOU
                   2 R  cat-1 moved from 1,3 to 2,3: CAT IS YOU
                        sand-1 crumbled to MUD: cat-1 left, and SAND IS FRAIL
                        cat-1 won: it met flag-1, while CAT IS YOU and FLAG IS WIN

                CAT  IS  YOU
                SAND IS  FRAIL
                FLAG IS  WIN
                .    mud cat+flag

                Won in 2 turns.

                """);
    }

    @Test
    void theJsonHasMovesObservationsAndTheFinalState() {
        JsonNode entry =
                play(Worlds.routed("a", "LRRR"), "--json").exits(0).json().get(0);
        assertThat(entry.get("moves")).isEqualTo(Miau.parse("""
                [{"move": "L", "accepted": false, "events": []},
                 {"move": "R", "accepted": true, "events": [{"type": "moved", "id": "cat-1", "from": [0, 3], "to": [1, 3]}]},
                 {"move": "R", "accepted": true, "events": [
                   {"type": "moved", "id": "cat-1", "from": [1, 3], "to": [2, 3]},
                   {"type": "crumbled", "id": "sand-1", "from": "SAND", "to": "MUD"},
                   {"type": "won", "id": "cat-1"}]},
                 {"move": "R", "accepted": false, "events": []}]"""));
        assertThat(entry.get("observations")).isEqualTo(Miau.parse("""
                [{"afterTurn": 2, "crumbled": [{"id": "sand-1", "from": "SAND", "to": "MUD"}], "won": true}]"""));
        JsonNode end = entry.get("final");
        assertThat(end.get("status").textValue()).isEqualTo("won");
        assertThat(end.get("turn").intValue()).isEqualTo(2);
        assertThat(end.get("objects").findValuesAsText("id")).hasSize(12).isSorted();
        assertThat(end.at("/objects/2")).isEqualTo(Miau.parse("""
                {"id": "sand-1", "kind": "object", "noun": "MUD", "x": 1, "y": 3}"""));
        assertThat(end.get("rules"))
                .isEqualTo(Miau.run("rules", folder.resolve("w.json").toString(), "--json")
                        .json()
                        .at("/0/rules"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ROCK IS WIN / cat . rock / CAT IS YOU                 | R | playing | Still playing after 1 turn.
            SEA IS SINK / cat sea / CAT IS YOU                    | R | lost    | Lost after 1 turn: no CAT is on the board to be YOU.
            . / CAT IS YOU / cat                                  | U | lost    | Lost after 1 turn: no rule makes anything YOU.
            CAT IS YOU / cat .                                    | ''| playing | There are no moves to play. Give some with --route.
            """)
    void aRouteThatDoesNotWinIsNoFailure(String board, String route, String status, String last) {
        Fixture fixture = Fixture.of(Boards.level(board))
                .withExpected(new Expected(route.isEmpty() ? null : route, null, null, null));
        assertThat(play(fixture).exits(0).out()).endsWith(last + "\n\n");
        assertThat(play(fixture, "--json").exits(0).json().at("/0/final/status").textValue())
                .isEqualTo(status);
    }

    @Test
    void aLevelThatCannotBePlayedHasAnErrorEntryAndTheOthersGoOn() {
        String file =
                Worlds.write(folder.resolve("w.json"), Worlds.broken("a"), Worlds.routed("b", "RX"), Worlds.won("c"));
        Miau run = Miau.run("play", file, "--json").exits(1);
        assertThat(run.each("level")).containsExactly("a", "b", "c");
        assertThat(run.json().get(0).fieldNames()).toIterable().containsExactly("level", "error");
        assertThat(run.each("error").get(0)).contains("w.json: level a", "flag-1 at 9,9 is off");
        assertThat(run.each("error").get(1)).contains("move 2 is \"X\"");
        assertThat(run.json().at("/2/final/status").textValue()).isEqualTo("won");
        assertThat(Miau.run("play", file).exits(1).screen()).contains("level a: cannot be played", "Won in 2 turns.");
    }

    @Test
    void aSinkThatSharesItsCellAtTheStartCanBePlayed() {
        assertThat(play(Fixture.of(Boards.level("CAT IS YOU / SEA IS SINK / cat . rock+sea")), "--route", "R")
                        .exits(0)
                        .out())
                .contains("rock-1 sank");
    }

    @Test
    void aRoutePastTheLimitIsRefused() {
        assertThat(play(Worlds.won("a"), "--route", "R".repeat(100_001))
                        .exits(2)
                        .screen())
                .isEqualTo("miau: --route is past the limit of 100,000 moves a route\n");
    }

    private Miau play(Fixture fixture, String... flags) {
        String file = Worlds.write(folder.resolve("w.json"), fixture);
        return Miau.run(Stream.concat(Stream.of("play", file), Stream.of(flags)).toArray(String[]::new));
    }
}
