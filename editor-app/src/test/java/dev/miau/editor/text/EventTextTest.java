package dev.miau.editor.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.testing.Boards;
import dev.miau.engine.level.Move;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EventTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cat .                                     | cat-1 moved from 0,1 to 1,1: CAT IS YOU
            cat rock . / ROCK IS PUSH                 | rock-1 moved from 1,1 to 2,1: cat-1 pushed it, and ROCK IS PUSH
            cat KEY .                                 | word-key-1 moved from 1,1 to 2,1: cat-1 pushed it
            cat KEY . IS WIN                          | KEY IS WIN was formed: word-key-1 moved into the sentence
            cat KEY . / . IS / . WIN                  | KEY IS WIN was broken: word-key-1 moved away
            cat KEY sea IS WIN / SEA IS SINK          | KEY IS WIN was broken: word-key-1 sank
            cat . rock / ROCK IS KEY                  | rock-1 turned from ROCK into KEY: ROCK IS KEY
            cat+sand+key . / SAND IS FRAIL            | sand-1 held, although SAND IS FRAIL: cat-1 left, but key-1 is there
            cat cat+sand+key . / SAND IS FRAIL        | sand-1 held, although SAND IS FRAIL: cat-2 left, but cat-1 and key-1 are there
            cat+drift . / DRIFT IS FRAIL              | drift-1 crumbled to WATER: cat-1 left, and DRIFT IS FRAIL
            cat+sand . / SAND IS FRAIL                | sand-1 crumbled to nothing: cat-1 left, and SAND IS FRAIL
            cat sea / SEA IS SINK                     | cat-1 sank: it met sea-1, and SEA IS SINK
            cat sea / SEA IS SINK                     | sea-1 sank: it shared its cell, and SEA IS SINK
            cat skull / SKULL IS DEFEAT               | cat-1 was defeated: it met skull-1, while CAT IS YOU and SKULL IS DEFEAT
            cat . / CAT IS DEFEAT                     | cat-1 was defeated: CAT IS YOU and CAT IS DEFEAT
            cat flag / FLAG IS WIN                    | cat-1 won: it met flag-1, while CAT IS YOU and FLAG IS WIN
            cat . / CAT IS WIN                        | cat-1 won: CAT IS YOU and CAT IS WIN
            """)
    void eachEventIsASentenceWithItsCause(String board, String text) {
        assertThat(right(board).events()).map(EventText::of).contains(text);
    }

    @Test
    void anEventNamesTheThingsAndRulesToShow() {
        List<Event> events = right("cat+sand+key KEY . IS WIN / SAND IS FRAIL").events();
        assertThat(events)
                .map(event -> EventText.subject(event).orElse("-") + " " + new TreeSet<>(EventText.things(event)) + " "
                        + EventText.rules(event))
                .containsExactly(
                        "cat-1 [cat-1] [CAT IS YOU]",
                        "word-key-1 [cat-1, word-key-1] []",
                        "- [word-key-1] [KEY IS WIN]",
                        "sand-1 [cat-1, key-1, sand-1] [SAND IS FRAIL]");
    }

    @Test
    void noSentenceOfARandomGameHasAHole() {
        Random random = new Random(4);
        Set<Class<?>> seen = new HashSet<>();
        for (int game = 0; game < 500; game++) {
            State state = State.start(Boards.random(random));
            for (int move = 0; move < 8; move++) {
                Turn turn = state.play(Move.values()[random.nextInt(4)]);
                for (Event event : turn.events()) {
                    seen.add(event.getClass());
                    assertThat(EventText.of(event))
                            .matches("\\S+( \\S+)+: \\S+( \\S+)+")
                            .doesNotContain("null");
                }
                state = turn.after();
            }
        }
        assertThat(seen).containsExactlyInAnyOrder(Event.class.getPermittedSubclasses());
    }

    @Test
    void aLossSaysWhatIsMissing() {
        assertThat(EventText.whyLost(State.start(Boards.level("cat")))).isEqualTo("no rule makes anything YOU");
        assertThat(EventText.whyLost(State.start(Boards.level("CAT AND DOG IS YOU"))))
                .isEqualTo("no CAT or DOG is on the board to be YOU");
    }

    private static Turn right(String board) {
        return State.start(Boards.frail("CAT IS YOU / " + board, "DRIFT", "WATER"))
                .play(Move.RIGHT);
    }
}
