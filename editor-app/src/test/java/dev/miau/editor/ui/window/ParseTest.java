package dev.miau.editor.ui.window;

import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.K;
import static javafx.scene.input.KeyCode.P;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.testing.Miau;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import dev.miau.engine.rules.Rule;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

/** The diagram of a sentence, and pinning a parse. */
class ParseTest extends WindowTest {
    private static final String STACKS = "FLAG+KEY+ROCK AND+IS PUSH+STOP+WALL+WIN AND+IS DEFEAT+DOOR+FRAIL+SINK+YOU";

    private Node chip(String word) {
        List<Node> chips = nodes("#diagram .fitting");
        return fx(() -> chips.stream()
                .filter(chip -> ((Labeled) chip).getText().equals(word))
                .findFirst()
                .orElseThrow());
    }

    private List<String> words(String query) {
        List<Node> chips = nodes(query);
        return fx(() -> chips.stream().map(chip -> ((Labeled) chip).getText()).toList());
    }

    @Test
    void pointingLightsPathsAndClickingNarrowsThem() throws IOException {
        open(STACKS);
        press(SHORTCUT, P);
        assertThat(text("#parse-tally")).isEqualTo("60 alternatives · rules 1–27");
        assertThat(words("#diagram .misfit")).containsExactlyInAnyOrder("AND", "IS");
        assertThat(words("#diagram .reason")).containsExactlyInAnyOrder("cell needs IS", "cell needs AND");
        point(middle(chip("WALL")));
        assertThat(text("#parse-tally")).isEqualTo("WALL: 15 of 60 alternatives · rules 3, 7, 11");
        assertThat(highlight().rules())
                .map(Rule::toString)
                .containsExactlyInAnyOrder("FLAG IS WALL", "KEY IS WALL", "ROCK IS WALL");
        assertThat(highlight().words())
                .map(Thing::name)
                .contains("WALL", "KEY", "SINK")
                .doesNotContain("STOP");
        assertThat(nodes("#diagram .path"))
                .filteredOn(line -> !has(line, "lit"))
                .hasSize(6);
        assertThat(has(row("#ledger", "FLAG IS WALL"), "picked")).isTrue();
        Stream.of("KEY", "WALL", "WIN", "SINK").map(this::chip).forEach(this::click);
        point(new Point2D(700, 10));
        assertThat(text("#parse-tally")).startsWith("2 of 60 alternatives");
        assertThat(texts("#alternatives"))
                .containsExactly("2 alternatives", "○ KEY IS WALL AND SINK", "○ KEY IS WIN AND SINK");
        click("#parse-show-all");
        click(nodes(".sentence-tab").stream()
                .filter(tab -> !has(tab, "selected"))
                .findFirst()
                .orElseThrow());
        assertThat(text("#parse-tally")).isEqualTo("15 alternatives · rules 13–32");
        assertThat(words("#diagram .misfit")).contains("PUSH", "STOP", "WIN");
    }

    @Test
    void aLongSentenceScrollsAndIsCountedExactly() throws IOException {
        open("A+B+C AND ".repeat(60) + "A+B+C IS PUSH+WIN");
        press(SHORTCUT, P);
        assertThat(words("#diagram .fitting")).hasSizeLessThan(40).doesNotContain("WIN");
        Point2D thumb = middle(node("#diagram .thumb"));
        drag(MouseButton.PRIMARY, thumb, thumb.add(20, 0), thumb.add(700, 0));
        click(chip("WIN"));
        assertThat(texts("#alternatives"))
                .contains(Phrases.count(BigInteger.valueOf(3).pow(61), "alternative"));
    }

    @Test
    void aStackHasOneOrderAndOpensOnHoverIfItIsTooDeep() throws IOException {
        open("YOU+rock+DOOR+SINK+FRAIL+DEFEAT+box WIN+PUSH");
        point(cell(1, 0));
        assertThat(nodes("#stack-popup")).isEmpty();
        point(cell(0, 0));
        List<String> order = List.of("DEFEAT", "DOOR", "FRAIL", "SINK", "YOU");
        assertThat(words("#stack-popup .chip")).isEqualTo(order);
        assertThat(words("#stack-table .chip")).isEqualTo(order);
        List<Node> fields = nodes(".thing-name");
        assertThat(fx(() -> fields.stream()
                        .map(field -> ((TextField) field).getText())
                        .toList()))
                .containsExactly("DEFEAT", "DOOR", "FRAIL", "SINK", "YOU", "BOX", "ROCK");
        assertThat(texts(".status-line")).contains("DEFEAT + DOOR + FRAIL + SINK + YOU + box + rock");
    }

    @Test
    void aParseIsPinnedAtTheStartAndFollowsNewNames() throws IOException {
        Path file = open("FLAG+ROCK IS WIN .");
        tap(F5);
        press(SHIFT, K);
        tap(F5);
        assertThat(text("#route-state")).isEqualTo("✓ holds: pinned at the start");
        fill(node(".thing-id"), "a|b\\");
        tap(ENTER);
        fill(node(".thing-id"), "c");
        tap(ENTER);
        menu(ActionId.RENAME_NOUN);
        write("star");
        answer("Rename");
        press(SHORTCUT, S);
        Miau.run("verify", file.toString()).exits(0);
        assertThat(Files.readString(file)).contains("\"c|word-is-1|word-win-1\"", "STAR IS WIN");
        press(SHORTCUT, P);
        tap(KeyCode.F6);
        tap(KeyCode.DELETE);
        assertThat(text("#route-state")).isEqualTo("⚠ the start is not as pinned");
        click("#pin-parse");
        assertThat(text("#route-state")).startsWith("✓");
    }

    @Test
    void pinningTheStartAsksBeforeARouteGoes() throws IOException {
        Fixture pinned = Recording.pin(Fixture.of(board("CAT IS YOU", "cat . .")), Route.parse("R"));
        open(World.of(List.of(pinned)));
        menu(ActionId.PIN_PARSE);
        assertThat(dialogText()).contains("1 move", "pins the start");
        answer("Pin in a copy of the level");
        assertThat(now().world().fixtures())
                .map(fixture -> fixture.expected().route())
                .containsExactly("R", "");
    }
}
