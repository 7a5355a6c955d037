package dev.miau.editor.ui.window;

import static javafx.scene.input.KeyCode.E;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.R;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.testing.Stacks;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import dev.miau.engine.rules.Axis;
import dev.miau.engine.rules.Span;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.Labeled;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LedgerViewTest extends WindowTest {
    private List<String> litWords() {
        return highlight().words().stream()
                .sorted(Comparator.comparing(Thing::cell))
                .map(Thing::name)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ROCK AND+IS FLAG        | 1 | ROCK IS FLAG              | fits nothing: the sentence needs IS here; the IS of rule 1
            ROCK IS WIN+PUSH        | 2 | ROCK IS PUSH; ROCK IS WIN | predicate of rule 1; predicate of rule 2
            ROCK+FLAG IS WIN        | 0 | FLAG IS WIN; ROCK IS WIN  | subject of rule 1; subject of rule 2
            ROCK AND FLAG+IS IS WIN | 2 | ROCK IS WIN; FLAG IS WIN  | subject of rule 2; fits nothing: the sentence needs a noun here
            ROCK IS WIN AND+FLAG PUSH | 3 | ROCK IS WIN; ROCK IS PUSH | an AND of rules 1–2; gives a shorter reading, which adds no rule
            """)
    void aSelectedStackSaysHowEachWordReads(String row, int stack, String rules, String readings) throws IOException {
        open(row);
        tap(R);
        click(stack, 0);
        assertThat(rows("#ledger")).extracting(line -> line.split(" · ")[1]).containsExactly(rules.split("; "));
        assertThat(nodes("#stack-table .across"))
                .map(entry -> fx(((Labeled) entry)::getText))
                .containsExactly(readings.split("; "));
        assertThat(nodes("#stack-table .down"))
                .map(entry -> fx(((Labeled) entry)::getText))
                .containsExactly("fits nothing: no word above or below it");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ROCK IS PUSH / rock rock rock                   | ROCK IS PUSH  | 3 objects
            ROCK IS PUSH                                    | ROCK IS PUSH  | no ROCK on the board
            ROCK IS FLAG AND ROCK                           | ROCK IS FLAG  | suppressed by ROCK IS ROCK
            KEY IS WIN / ROCK IS KEY / ROCK IS FLAG         | ROCK IS FLAG  | outranked by rule 2: higher row
            ROCK IS STOP AND PUSH                           | ROCK IS STOP  | PUSH wins over STOP
            ROCK IS WIN AND DEFEAT                          | ROCK IS WIN   | DEFEAT comes before WIN
            SAND IS FRAIL                                   | SAND IS FRAIL | FRAIL is not declared
            SHELL IS .                                      | SHELL IS ___  | lacks one word: a noun or property at 2,0
            WIN IS PUSH                                     | WIN IS PUSH   | has a property as its subject
            YOU / IS / CAT                                  | YOU IS CAT    | backward
            ROCK IS WIN AND .                               | WIN AND ___   | AND dangles
            """)
    void eachLineSaysWhatItDoes(String board, String line, String explanation) throws IOException {
        open(board.split(" / "));
        assertThat(rows("#ledger"))
                .filteredOn(row -> row.contains(" · " + line + " · "))
                .singleElement()
                .asString()
                .contains(explanation);
    }

    @Test
    void rulesAndCellsLightEachOther() throws IOException {
        open(". ROCK AND KEY IS WIN", ". CAT IS YOU . .");
        point(middle(row("#ledger", "KEY IS WIN")));
        assertThat(litWords()).containsExactly("KEY", "IS", "WIN");
        click(row("#ledger", "CAT IS YOU"));
        point(cell(0, 0));
        assertThat(litWords()).containsExactly("CAT", "IS", "YOU");
        tap(R);
        click(1, 0);
        assertThat(Stream.of("ROCK IS WIN", "KEY IS WIN", "CAT IS YOU")
                        .map(rule -> has(row("#ledger", rule), "picked")))
                .containsExactly(true, false, false);
        assertThat(litWords()).isEmpty();
    }

    @Test
    void everySourceIsListedWithItsIdAndTheFilterAndSentenceViewWork() throws IOException {
        open("ROCK IS WIN+PUSH", "IS . .", "WIN . .");
        click(row("#ledger", "ROCK IS WIN"));
        assertThat(texts("#sources"))
                .containsExactly("2 sources", "○ ROCK 0,0 · IS 1,0 · WIN 2,0", "○ ROCK 0,0 · IS 0,1 · WIN 0,2");
        click(nodes("#sources .line").get(1));
        assertThat(highlight().spans()).extracting(Span::axis).containsExactly(Axis.VERTICAL);
        click("#copy-source");
        assertThat(clipboard()).isEqualTo("word-rock-1|word-is-2|word-win-2");
        click("#by-sentence");
        assertThat(rows("#ledger"))
                .containsExactly(
                        "1–2 · ROCK IS [PUSH+WIN] · → 0,0 – 2,0 · 2 alternatives",
                        "2 · ROCK IS WIN · ↓ 0,0 – 0,2 · 1 alternative");
        fill(node("#ledger-filter"), "pu");
        assertThat(rows("#ledger")).hasSize(1);
        click("#copy-ledger");
        assertThat(clipboard()).contains("2. ROCK IS WIN: no ROCK on the board", "word-rock-1|word-is-2|word-win-2");
    }

    @Test
    void alternativesBeyondCountingAreSteppedThroughAndLit() throws IOException {
        open("A+B+C AND+AND+AND ".repeat(21) + "A+B+C IS+IS+IS PUSH+STOP+WIN");
        BigInteger count = BigInteger.valueOf(3).pow(45);
        click("#by-sentence");
        click(row("#ledger", "alternatives"));
        assertThat(texts("#alternatives")).contains(Phrases.count(count, "alternative"));
        Point2D next = middle(node("#alternatives-next"));
        drag(MouseButton.PRIMARY, next);
        drag(MouseButton.PRIMARY, next);
        assertThat(middle(node("#alternatives-next"))).isEqualTo(next);
        assertThat(litWords()).hasSize(45).startsWith("A").endsWith("STOP");
        fill(node("#alternatives-number"), count.toString());
        tap(ENTER);
        assertThat(litWords()).startsWith("C", "AND", "C").endsWith("WIN");
        Point2D thumb = middle(node("#alternatives .thumb"));
        drag(MouseButton.PRIMARY, thumb, thumb.add(0, -200));
        assertThat(texts("#alternatives .line"))
                .singleElement()
                .asString()
                .startsWith("○ A AND A")
                .endsWith("A IS PUSH");
    }

    @Test
    void rulesJustGainedOrLostAreMarkedInEditAndInPlay() throws IOException {
        open("CAT IS YOU . .", "ROCK IS . WIN cat");
        tap(F5);
        moves("L");
        assertThat(rows("#ledger")).anyMatch(row -> row.startsWith("2 · ROCK IS WIN · new"));
        moves("R");
        assertThat(rows("#ledger")).anyMatch(row -> row.startsWith("2 · ROCK IS WIN · →"));
        tap(F5, E);
        click(0, 0);
        assertThat(rows("#ledger")).contains("JUST LOST", "– · CAT IS YOU · lost · → 0,0 – 2,0");
    }

    @Test
    void aSentenceAroundEveryCellStillGivesItsRules() throws IOException {
        open(World.of(List.of(Fixture.of(Stacks.everywhere(90, 90, 1, 1)))));
        assertThat(rows("#ledger")).singleElement().asString().startsWith("1 · ROCK IS ROCK");
    }
}
