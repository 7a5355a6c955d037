package dev.miau.editor.ui.panels.ledger;

import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.CommitField;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A list of any length, even 3^45. It holds only the lines in sight, and asks for them by number. */
final class PagedList extends VBox {
    private static final int MOST_LINES = 6;
    private static final int BAR_STEPS = 1_000_000;
    private static final double POINTS_A_LINE = 20;

    private final Label total = Labels.label("", "muted", "small");
    private final CommitField<BigInteger> number;
    private final HBox stepper;
    private final HBox head;
    private final List<Label> lines = new ArrayList<>();
    private final ScrollBar bar = new ScrollBar();
    private final Consumer<BigInteger> onChoose;
    private BiFunction<BigInteger, Integer, List<String>> page = (from, count) -> List.of();
    private BigInteger count = BigInteger.ZERO;
    private BigInteger first = BigInteger.ZERO;
    private @Nullable BigInteger chosen;
    private String unit = "";
    private int height = MOST_LINES;
    private boolean settingBar;
    private double scrolled;

    PagedList(String id, String name, Consumer<BigInteger> onChoose) {
        this.onChoose = onChoose;
        Styles.named(Styles.styled(this, "endless"), id, name);
        number = Styles.styled(
                new CommitField<BigInteger>("Go to a number", (length, typed) -> length.equals(count) && goTo(typed)),
                "small");
        number.setId(id + "-number");
        number.setPromptText("Go to");
        Button back = Buttons.button(Feather.CHEVRON_UP, "Previous", () -> step(-1));
        Button next = Buttons.button(Feather.CHEVRON_DOWN, "Next", () -> step(1));
        back.setId(id + "-previous");
        next.setId(id + "-next");
        stepper = Layouts.rigid(Styles.styled(Layouts.row(number, back, next), "tight"));
        total.setWrapText(true);
        Tooltips.tip(total, total::getText);
        VBox box = Layouts.grow(new VBox());
        box.setPrefWidth(0);
        for (int place = 0; place < MOST_LINES; place++) {
            BigInteger offset = BigInteger.valueOf(place);
            Label line = Layouts.grow(Labels.label("", "line"));
            line.setOnMouseClicked(event -> choose(first.add(offset)));
            Tooltips.tip(line, line::getText);
            lines.add(line);
        }
        box.getChildren().addAll(lines);
        bar.setOrientation(Orientation.VERTICAL);
        bar.setPrefHeight(0);
        bar.setMax(BAR_STEPS);
        bar.valueProperty().addListener((property, old, value) -> dragBar(value.longValue()));
        head = Styles.styled(Layouts.row(Layouts.grow(total), stepper), "tight");
        getChildren().addAll(head, new HBox(box, Layouts.rigid(bar)));
        setOnScroll(this::scroll);
    }

    /** The choice is kept if the list is as long as before, as it is when something else on the board moved. */
    void show(BigInteger length, String unitName, BiFunction<BigInteger, Integer, List<String>> source) {
        if (!length.equals(count)) {
            reset();
        }
        count = length;
        unit = unitName;
        page = source;
        update();
    }

    void addButton(Button button) {
        head.getChildren().add(button);
    }

    /** Leaves half its lines to another list, from the next time that it is shown. */
    void setShared(boolean shared) {
        height = shared ? MOST_LINES / 2 : MOST_LINES;
        first = first.min(lastFirst());
    }

    void reset() {
        first = BigInteger.ZERO;
        chosen = null;
    }

    Optional<BigInteger> chosen() {
        return Optional.ofNullable(chosen);
    }

    private void step(int by) {
        choose(
                chosen == null
                        ? (by > 0 ? BigInteger.ZERO : count.subtract(BigInteger.ONE))
                        : chosen.add(BigInteger.valueOf(by)).mod(count));
    }

    private boolean goTo(String typed) {
        String digits = typed.replaceAll("[,\\s]", "");
        if (!digits.matches("[0-9]{1,600}")) {
            return false;
        }
        choose(new BigInteger(digits).max(BigInteger.ONE).min(count).subtract(BigInteger.ONE));
        return true;
    }

    private void choose(BigInteger index) {
        chosen = index;
        scrollTo(first.min(index).max(index.subtract(BigInteger.valueOf(height - 1L))));
        onChoose.accept(index);
    }

    private void scroll(ScrollEvent event) {
        if (lastFirst().signum() > 0) {
            scrolled -= event.getDeltaY() / POINTS_A_LINE;
            long whole = (long) scrolled;
            scrolled -= (double) whole;
            scrollTo(first.add(BigInteger.valueOf(whole)));
            event.consume();
        }
    }

    private void dragBar(long value) {
        if (!settingBar) {
            first = lastFirst()
                    .multiply(BigInteger.valueOf(value))
                    .add(BigInteger.valueOf(BAR_STEPS / 2))
                    .divide(BigInteger.valueOf(BAR_STEPS));
            showLines();
        }
    }

    private void scrollTo(BigInteger index) {
        first = index.min(lastFirst()).max(BigInteger.ZERO);
        update();
    }

    private BigInteger lastFirst() {
        return count.subtract(BigInteger.valueOf(height)).max(BigInteger.ZERO);
    }

    private void update() {
        total.setText(Phrases.count(count, unit));
        number.show(count, chosen == null ? "" : chosen.add(BigInteger.ONE).toString());
        Layouts.show(stepper, count.compareTo(BigInteger.ONE) > 0);
        boolean scrolls = lastFirst().signum() > 0;
        Layouts.show(bar, scrolls);
        if (scrolls) {
            double line = BAR_STEPS / Math.min(1000, lastFirst().doubleValue());
            settingBar = true;
            bar.setUnitIncrement(line);
            bar.setBlockIncrement(line * height);
            bar.setVisibleAmount(BAR_STEPS * Math.max(0.2, height / count.doubleValue()));
            bar.setValue(first.multiply(BigInteger.valueOf(BAR_STEPS))
                    .divide(lastFirst())
                    .doubleValue());
            settingBar = false;
        }
        showLines();
    }

    private void showLines() {
        List<String> texts = page.apply(
                first, count.subtract(first).min(BigInteger.valueOf(height)).intValue());
        for (int place = 0; place < MOST_LINES; place++) {
            Label line = lines.get(place);
            boolean isChosen = first.add(BigInteger.valueOf(place)).equals(chosen);
            Layouts.show(line, place < texts.size());
            Styles.state(line, "chosen", isChosen);
            line.setText(place < texts.size() ? (isChosen ? "● " : "○ ") + texts.get(place) : "");
        }
    }

    /** Long lines that differ at their end are cut in the middle. */
    void cutInMiddle() {
        lines.forEach(line -> line.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS));
    }
}
