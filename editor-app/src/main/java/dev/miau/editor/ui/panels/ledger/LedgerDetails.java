package dev.miau.editor.ui.panels.ledger;

import dev.miau.editor.model.edits.ClaimChoices;
import dev.miau.editor.model.workspace.Highlight;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.LedgerText;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.WordText;
import dev.miau.editor.ui.controls.ClaimButton;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.WordChip;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Thing;
import dev.miau.engine.rules.Axis;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.rules.Sentence;
import dev.miau.engine.rules.Source;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Under the ledger: the sources and alternatives of the selected line, or how the selected stack reads. */
final class LedgerDetails extends VBox {
    private static final int MOST_SHORTER = 8;
    private static final int MOST_STACKED = 64;

    private final Workspace work;
    private final Label title = Labels.label("", "strong");
    private final PagedList sources = new PagedList("sources", "Sources", this::chooseSource);
    private final PagedList alternatives = new PagedList("alternatives", "Alternatives", index -> highlight());
    private final VBox notes = Styles.styled(new VBox(), "notes");
    private @Nullable LedgerRow row;
    private @Nullable Sentence sentence;

    LedgerDetails(Workspace work) {
        this.work = work;
        Styles.styled(this, "details");
        setId("ledger-details");
        alternatives.cutInMiddle();
        getChildren().addAll(title, sources, alternatives, notes);
    }

    /** Returns whether there is anything to show for this line. */
    boolean show(LedgerRow selected) {
        if (row == null || !row.identity().equals(selected.identity())) {
            sources.reset();
            alternatives.reset();
        }
        row = selected;
        sentence = null;
        Ledger ledger = work.position().ledger();
        Layouts.show(sources, selected instanceof LedgerRow.OfRule);
        if (selected instanceof LedgerRow.OfRule it) {
            title.setText("Rule " + (ledger.indexOf(it.rule()) + 1) + ": " + it.rule());
            sources.show(
                    BigInteger.valueOf(ledger.sourceCount(it.rule())),
                    "source",
                    (from, count) -> ledger.sources(it.rule(), from.longValue())
                            .limit(count)
                            .map(LedgerDetails::describe)
                            .toList());
            showSentence(source(it.rule()).sentence());
        } else if (selected instanceof LedgerRow.OfSentence it) {
            title.setText(WordText.quote(it.sentence()));
            showSentence(it.sentence());
        }
        highlight();
        return sentence != null;
    }

    void showStack(Cell cell, List<Thing> words) {
        row = null;
        title.setText("The stack at " + cell);
        Layouts.show(sources, false);
        Layouts.show(alternatives, false);
        notes.getChildren().clear();
        for (Thing word : words.subList(0, Math.min(MOST_STACKED, words.size()))) {
            VBox readings = Layouts.grow(new VBox());
            for (Axis axis : Axis.values()) {
                readings.getChildren()
                        .add(Labels.paragraph(
                                Phrases.capital(Phrases.direction(axis)) + ": "
                                        + WordText.of(word, axis, work.position()),
                                "small"));
            }
            readings.setPrefWidth(0);
            HBox chip = new HBox(new WordChip(word.name()));
            chip.setMinWidth(58);
            chip.setMaxWidth(96);
            notes.getChildren()
                    .add(new HBox(6, new VBox(3, chip, ClaimButton.of(work, () -> ClaimChoices.of(word))), readings));
        }
    }

    private void showSentence(Sentence shown) {
        sentence = shown;
        Layouts.show(alternatives, true);
        alternatives.show(
                shown.alternatives(),
                "alternative",
                (from, count) -> IntStream.range(0, count)
                        .mapToObj(offset ->
                                LedgerText.alternative(shown.alternative(from.add(BigInteger.valueOf(offset)))))
                        .toList());
        notes.getChildren()
                .setAll(shown.shorterReadings()
                        .limit(MOST_SHORTER)
                        .map(shorter -> Labels.paragraph(
                                "Shorter reading, with " + shorter.word().name() + ": "
                                        + WordText.quote(shorter.text()),
                                "small",
                                "muted"))
                        .toList());
    }

    private void chooseSource(BigInteger index) {
        if (row instanceof LedgerRow.OfRule it) {
            alternatives.reset();
            showSentence(source(it.rule()).sentence());
            highlight();
        }
    }

    private Source source(Rule rule) {
        return work.position()
                .ledger()
                .sources(rule, sources.chosen().orElse(BigInteger.ZERO).longValue())
                .findFirst()
                .orElseThrow();
    }

    private void highlight() {
        if (row == null) {
            return;
        }
        Highlight highlight = row.highlight(work.position());
        if (sentence != null && alternatives.chosen().isPresent()) {
            highlight = Highlight.of(
                    sentence.span(), sentence.alternative(alternatives.chosen().get()));
        } else if (row instanceof LedgerRow.OfRule it && sources.chosen().isPresent()) {
            highlight = Highlight.of(List.of(source(it.rule())));
        }
        work.highlighter().choose(highlight);
    }

    private static String describe(Source source) {
        return Phrases.span(source.sentence().span()) + "  " + source.id();
    }
}
