package dev.miau.editor.ui.window;

import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.HOME;
import static javafx.scene.input.KeyCode.PAGE_DOWN;
import static javafx.scene.input.KeyCode.R;
import static javafx.scene.input.KeyCode.TAB;
import static javafx.scene.input.KeyCode.UP;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A ledger that is longer than its panel. */
class LedgerScrollingTest extends WindowTest {
    private static final int RULES = 40;

    @BeforeEach
    void openManyRules() throws IOException {
        // Every third noun is so long that its note takes a second line.
        open(IntStream.range(0, RULES)
                .mapToObj(rule -> "N" + rule + (rule % 3 == 0 ? "W".repeat(30) : "") + " IS WIN")
                .toArray(String[]::new));
    }

    /** Returns the numbers in sight, having checked that their lines fill the list with no gap and no overlap. */
    private List<Integer> numbers() {
        List<Bounds> lines =
                nodes("#ledger .list-cell").stream().map(Driver::place).toList();
        Bounds list = place(node("#ledger"));
        assertThat(lines.get(0).getMinY()).isLessThanOrEqualTo(list.getMinY() + 1);
        assertThat(lines.get(lines.size() - 1).getMaxY()).isGreaterThanOrEqualTo(list.getMaxY() - 1);
        for (int line = 1; line < lines.size(); line++) {
            assertThat(lines.get(line).getMinY()).isEqualTo(lines.get(line - 1).getMaxY());
        }
        List<Integer> numbers = rows("#ledger").stream()
                .map(row -> Integer.valueOf(row.split(" · ")[0]))
                .toList();
        assertThat(numbers)
                .isEqualTo(IntStream.range(numbers.get(0), numbers.get(0) + numbers.size())
                        .boxed()
                        .toList());
        return numbers;
    }

    private Node chosenLine() {
        List<Node> chosen = nodes("#ledger .list-cell").stream()
                .filter(line -> has(line, "selected"))
                .toList();
        assertThat(chosen).hasSize(1);
        return chosen.get(0);
    }

    private void assertChosenAndWhole(int number) {
        Node line = chosenLine();
        assertThat(fx(line::getAccessibleText)).startsWith(number + " · ");
        assertThat(place(node("#ledger")).contains(place(line))).isTrue();
        assertThat(texts("#parse")).anyMatch(text -> text.startsWith("Rule " + number + ":"));
        Node list = node("#ledger");
        assertThat(fx(() -> list.queryAccessibleAttribute(AccessibleAttribute.FOCUS_ITEM)))
                .isSameAs(line);
    }

    @Test
    void theWheelAndTheBarReachBothEnds() {
        assertThat(numbers()).startsWith(1).doesNotContain(RULES);
        point(middle(node("#ledger")));
        // Without a display, a notch is one point.
        wheel(-90);
        assertThat(numbers()).doesNotContain(1, RULES);
        wheel(120);
        assertThat(numbers()).startsWith(1);

        Point2D thumb = middle(node("#ledger .thumb"));
        drag(MouseButton.PRIMARY, thumb, thumb.add(0, 20), thumb.add(0, 600));
        assertThat(numbers()).endsWith(RULES);
        assertThat(place(node("#ledger")).contains(place(row("#ledger", RULES + " · "))))
                .isTrue();
    }

    @Test
    void theKeysWalkTheLines() {
        click("#by-rule");
        tap(TAB);
        assertThat(has(node("#ledger"), "focused")).isTrue();
        tap(DOWN, DOWN, DOWN, UP);
        assertChosenAndWhole(2);
        tap(END);
        assertChosenAndWhole(RULES);
        tap(HOME);
        assertChosenAndWhole(1);
        tap(PAGE_DOWN);
        assertThat(fx(chosenLine()::getAccessibleText)).doesNotStartWith("1 · ");
        tap(ESCAPE);
        assertThat(has(node("#board"), "focused")).isTrue();
    }

    @Test
    void aCellsRuleComesIntoSightAndAFilterLeavesNoOldLine() {
        tap(R);
        click(0, RULES - 1);
        settle();
        assertThat(numbers()).endsWith(RULES);
        fill(node("#ledger-filter"), "n17");
        assertThat(rows("#ledger")).singleElement().asString().startsWith("18 · N17 IS WIN");
        assertThat(nodes("#ledger .scroll-bar")).isEmpty();
        fill(node("#ledger-filter"), "none");
        assertThat(texts("#ledger")).containsExactly("No rule has these words.");
    }

    @Test
    void linesAreNumberedAgainWhenOneAboveThemGoes() {
        tap(R);
        drag(0, 0, 2, 0);
        tap(DELETE);
        assertThat(numbers()).startsWith(1);
        assertThat(rows("#ledger").get(0)).startsWith("1 · N1 IS WIN");
    }
}
