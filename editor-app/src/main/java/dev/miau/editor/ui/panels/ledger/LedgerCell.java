package dev.miau.editor.ui.panels.ledger;

import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.position.Position;
import dev.miau.editor.model.position.SentencePaths;
import dev.miau.editor.text.FormableRule;
import dev.miau.editor.text.NearMissText;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.PossibleText;
import dev.miau.editor.text.RuleEffects;
import dev.miau.editor.text.WordText;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.editor.ui.controls.WordChip;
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
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows one line of the ledger: its number, its words and its span, and under them what it does. */
final class LedgerCell extends VBox {
    private static final int MOST_CHIPS = 5;
    private static final int LONGEST_PHRASE = 240;

    private final LedgerView view;
    private final Label number = Layouts.rigid(Labels.label("", "badge"));
    private final HBox words = Styles.styled(new HBox(), "words");
    private final List<WordChip> spareChips = new ArrayList<>();
    private final Label phrase = Labels.paragraph("", "phrase");
    private final Label tag = Layouts.rigid(Labels.label("", "tag"));
    private final Label span = Layouts.rigid(Labels.label("", "muted", "small", "span"));
    private final Label note = Labels.paragraph("", "note");
    private final Label heading = Labels.heading("");
    private final Label firmness = Layouts.rigid(Labels.label("", "state", "small", "firmness"));
    private final HBox below = Layouts.row(Layouts.grow(note), firmness);
    private @Nullable Button claim;
    private final HBox line = Layouts.row(number, words, tag, Layouts.spacer(), span);
    private @Nullable LedgerRow row;
    private @Nullable Position position;
    private int index;
    private boolean selected;

    LedgerCell(LedgerView view) {
        this.view = view;
        Styles.styled(this, "list-cell");
        setAccessibleRole(AccessibleRole.LIST_ITEM);
        getChildren().addAll(heading, line, phrase, below);
        firmness.setOnMouseClicked(event -> {
            if (row instanceof LedgerRow.OfRule it) {
                view.possibilities().routeToBreak(it.rule()).ifPresent(view::play);
            }
        });
        words.setMinWidth(0);
        setOnMouseEntered(event -> view.hover(row));
        setOnMouseExited(event -> view.hover(null));
        Tooltips.tip(this, () -> Objects.requireNonNullElse(getAccessibleText(), ""));
    }

    int index() {
        return index;
    }

    boolean isSelected() {
        return selected;
    }

    void setSelected(boolean chosen) {
        selected = chosen;
        Styles.state(this, "selected", chosen);
        boolean claimable = chosen && (row instanceof LedgerRow.OfRule || row instanceof LedgerRow.Formable);
        if (claimable && claim == null) {
            claim = view.claimButton(() -> row instanceof LedgerRow.OfRule it
                    ? it.rule()
                    : ((LedgerRow.Formable) Objects.requireNonNull(row))
                            .formable()
                            .rule());
            line.getChildren().add(line.getChildren().size() - 1, claim);
        }
        if (claim != null) {
            Layouts.show(claim, claimable);
            // It takes the span's place, which the parse repeats.
            Layouts.show(span, !claimable || row instanceof LedgerRow.Formable);
        }
    }

    /** Shows a line as it is in the position now, ready to be measured. */
    void show(LedgerRow shown, int place) {
        index = place;
        if (Identity.same(shown, row) && Identity.same(view.position(), position)) {
            return;
        }
        boolean otherWords = !shown.equals(row);
        row = shown;
        position = view.position();
        setVisible(true);
        describe(shown, position);
        markPicked();
        if (otherWords) {
            applyCss();
        }
    }

    void clear() {
        row = null;
        position = null;
        setVisible(false);
    }

    void markPicked() {
        Styles.state(this, "picked", row != null && view.isPicked(row));
    }

    @Override
    public Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return switch (attribute) {
            case INDEX -> index;
            case SELECTED -> selected;
            default -> super.queryAccessibleAttribute(attribute, parameters);
        };
    }

    private void describe(LedgerRow shown, Position now) {
        Layouts.show(heading, shown instanceof LedgerRow.Heading);
        Layouts.show(line, !(shown instanceof LedgerRow.Heading));
        Styles.state(this, "heading", shown instanceof LedgerRow.Heading);
        Styles.state(this, "lost", shown instanceof LedgerRow.Lost);
        String firm =
                shown instanceof LedgerRow.OfRule it ? view.possibilities().firmness(it.rule()) : "";
        // The note beside it needs the width.
        firmness.setText(firm.replaceFirst(" moves?$", ""));
        Layouts.show(firmness, !firm.isEmpty());
        Styles.state(firmness, "breakable", firm.startsWith("breakable"));
        setAccessibleHelp(firm);
        Styles.state(this, "formable", shown instanceof LedgerRow.Formable);
        if (shown instanceof LedgerRow.OfRule it) {
            showRule(it.rule(), now.ledger());
            return;
        }
        Styles.state(this, "idle", false);
        if (shown instanceof LedgerRow.Heading it) {
            heading.setText(it.text());
            Layouts.show(note, false);
            Layouts.show(phrase, false);
            setAccessibleText(it.text());
        } else if (shown instanceof LedgerRow.Formable it) {
            FormableRule formable = it.formable();
            Styles.state(this, "idle", formable.unplanned());
            fill(
                    "+",
                    wordsOf(formable.rule()),
                    "",
                    PossibleText.distance(formable.route(), formable.shortest()),
                    formable.why());
        } else if (shown instanceof LedgerRow.Lost it) {
            fill("–", wordsOf(it.rule()), "lost", it.span(), "");
        } else if (shown instanceof LedgerRow.OfSentence it) {
            Sentence sentence = it.sentence();
            fill(
                    Phrases.numbers(
                            now.reading().numbers(SentencePaths.of(sentence).rules()), 2),
                    List.of(WordText.quote(sentence, LONGEST_PHRASE).split(" ")),
                    "",
                    sentence.span(),
                    Phrases.count(sentence.alternatives(), "alternative"));
        } else if (shown instanceof LedgerRow.Miss it) {
            fill("?", it.miss().words(), "", it.miss().span(), NearMissText.of(it.miss(), now.level()));
        }
    }

    private void showRule(Rule rule, Ledger ledger) {
        Sentence first = ledger.sentences(rule).get(0);
        RuleEffects.Effect effect = view.effects().of(rule);
        String text = effect.text();
        if (ledger.sourceCount(rule) > 1) {
            text += " · " + Phrases.count(ledger.sourceCount(rule), "source");
        }

        // It is the sentence that has alternatives, so they are said at its first rule alone.
        int place = ledger.indexOf(rule);
        if (!first.alternatives().equals(BigInteger.ONE)
                && (place == 0
                        || !ledger.sentences(ledger.rules().get(place - 1))
                                .get(0)
                                .equals(first))) {
            text += " · " + Phrases.count(first.alternatives(), "alternative");
        }
        Styles.state(this, "idle", effect.idle());
        fill(String.valueOf(place + 1), wordsOf(rule), view.isNew(rule) ? "new" : "", first.span(), text);
    }

    private void fill(String badge, List<String> texts, String mark, Span where, String explanation) {
        fill(badge, texts, mark, Phrases.span(where), explanation);
    }

    private void fill(String badge, List<String> texts, String mark, String where, String explanation) {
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
        // What is too much for chips takes lines of its own, so that it keeps its end.
        Layouts.show(phrase, !chips);
        if (!parts.equals(words.getChildren())) {
            words.getChildren().setAll(parts);
        }
        tag.setText(mark);
        Layouts.show(tag, !mark.isEmpty());
        span.setText(where);
        note.setText(WordText.quote(explanation, 160));
        Layouts.show(note, !explanation.isEmpty());
        setAccessibleText(Stream.of(badge, WordText.quote(String.join(" ", texts)), mark, where, explanation)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · ")));
    }

    private static List<String> wordsOf(Rule rule) {
        return List.of(rule.subject(), Words.IS, rule.predicate());
    }
}
