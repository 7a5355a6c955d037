package dev.miau.editor.ledger;

import dev.miau.editor.explain.NearMissText;
import dev.miau.editor.explain.Phrases;
import dev.miau.editor.explain.RuleEffects;
import dev.miau.editor.explain.WordText;
import dev.miau.editor.position.Position;
import dev.miau.editor.ui.Ui;
import dev.miau.editor.ui.WordChip;
import dev.miau.engine.level.Words;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.rules.Sentence;
import dev.miau.engine.rules.Span;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows one line of the ledger: its number, its words and its span, and under them what it does. */
final class RowCell extends ListCell<Row> {
    private static final int MOST_CHIPS = 5;

    private final LedgerView view;
    private final Label number = Ui.rigid(Ui.label("", "badge"));
    private final HBox words = Ui.styled(new HBox(), "words");
    private final List<WordChip> spareChips = new ArrayList<>();
    private final Label phrase = Ui.label("", "phrase");
    private final Label tag = Ui.rigid(Ui.label("", "tag"));
    private final Label span = Ui.rigid(Ui.label("", "muted", "small", "span"));
    private final Label note = Ui.paragraph("", "note");
    private final VBox content = Ui.styled(new VBox(Ui.row(number, words, tag, Ui.spacer(), span), note), "ledger-row");

    RowCell(LedgerView view) {
        this.view = view;
        setPrefWidth(0);
        words.setMinWidth(0);
        setOnMouseEntered(event -> view.hover(getItem()));
        setOnMouseExited(event -> view.hover(null));
        Ui.tip(this, () -> Objects.requireNonNullElse(getAccessibleText(), ""));
    }

    @Override
    protected double computePrefHeight(double width) {
        double room = getListView().getWidth() - 16 - snappedLeftInset() - snappedRightInset();
        return isEmpty() || getGraphic() == null
                ? 26
                : content.prefHeight(room) + snappedTopInset() + snappedBottomInset();
    }

    @Override
    protected void updateItem(@Nullable Row row, boolean empty) {
        super.updateItem(row, empty);
        show();
    }

    /** Shows the line as it is in the position now. */
    void show() {
        Row row = isEmpty() ? null : getItem();
        // The list empties its cells on every change. Taking the content out would have it styled afresh.
        content.setVisible(row != null);
        if (row == null) {
            setText(null);
            setAccessibleText(null);
            return;
        }
        setText(row instanceof Row.Heading heading ? heading.text() : null);
        setGraphic(row instanceof Row.Heading ? null : content);
        setAccessibleText(getText());
        Ui.state(this, "heading", row instanceof Row.Heading);
        Ui.state(this, "lost", row instanceof Row.Lost);
        Ui.state(this, "picked", view.isPicked(row));
        Ui.state(this, "idle", false);
        Position position = view.position();
        if (row instanceof Row.OfRule it && position.ledger().holds(it.rule())) {
            showRule(it.rule(), position.ledger());
        } else if (row instanceof Row.Lost it) {
            fill("–", wordsOf(it.rule()), "lost", it.span(), "");
        } else if (row instanceof Row.OfSentence it) {
            Sentence sentence = it.sentence();
            fill(
                    Phrases.numbers(position.reading().ruleNumbers(sentence)),
                    List.of(WordText.quote(sentence.text(), 400).split(" ")),
                    "",
                    sentence.span(),
                    Phrases.count(sentence.alternatives(), "alternative"));
        } else if (row instanceof Row.Miss it) {
            fill("?", it.miss().words(), "", it.miss().span(), NearMissText.of(it.miss(), position.level()));
        }
    }

    private void showRule(Rule rule, Ledger ledger) {
        Sentence first = ledger.sentences(rule).get(0);
        RuleEffects.Effect effect = view.effects().of(rule);
        String text = effect.text();
        if (ledger.sourceCount(rule) > 1) {
            text += " · " + Phrases.count(ledger.sourceCount(rule), "source");
        }
        if (!first.alternatives().equals(BigInteger.ONE)) {
            text += " · " + Phrases.count(first.alternatives(), "alternative");
        }
        Ui.state(this, "idle", effect.idle());
        fill(
                String.valueOf(ledger.indexOf(rule) + 1),
                wordsOf(rule),
                view.isNew(rule) ? "new" : "",
                first.span(),
                text);
    }

    private void fill(String badge, List<String> texts, String mark, Span where, String explanation) {
        number.setText(badge);
        boolean chips = texts.size() <= MOST_CHIPS && texts.stream().noneMatch(text -> text.startsWith("["));
        phrase.setText(chips ? "" : String.join(" ", texts));
        List<Node> parts = new ArrayList<>();
        for (int place = 0; chips && place < texts.size(); place++) {
            if (place == spareChips.size()) {
                spareChips.add(new WordChip(""));
            }
            spareChips.get(place).show(texts.get(place));
            parts.add(spareChips.get(place));
        }
        List<Node> wanted = chips ? parts : List.of(phrase);
        if (!wanted.equals(words.getChildren())) {
            words.getChildren().setAll(wanted);
        }
        tag.setText(mark);
        Ui.show(tag, !mark.isEmpty());
        span.setText(Phrases.span(where));
        note.setText(WordText.quote(explanation, 160));
        Ui.show(note, !explanation.isEmpty());
        setAccessibleText(
                Stream.of(badge, WordText.quote(String.join(" ", texts)), mark, Phrases.span(where), explanation)
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(" · ")));
    }

    private static List<String> wordsOf(Rule rule) {
        return List.of(rule.subject(), Words.IS, rule.predicate());
    }
}
