package dev.miau.editor.ui.panels.ledger;

import dev.miau.editor.model.position.Position;
import dev.miau.editor.model.position.SentencePaths;
import dev.miau.editor.model.workspace.Highlight;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.LedgerText;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.WordText;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Scrolling;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.SystemClipboard;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Thing;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.rules.Sentence;
import dev.miau.engine.rules.Source;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Under the board: the diagram of the ledger's chosen line or of a sentence at the cursor, with its sources and alternatives. */
final class ParseView extends VBox implements DiagramColumn.Listener {
    private static final int MOST_OFFERED = 4;
    private static final int MOST_LIT_RULES = 2000;
    private static final int MOST_SHORTER = 8;

    private final Workspace work;
    private final Label title = Labels.label("", "strong");
    private final HBox offers = Styles.styled(Layouts.row(), "tight", "phases");
    private final Label tally = Layouts.grow(Labels.label("", "muted", "small"));
    private final Button showAll = Styles.styled(Buttons.button("Show all", this::widen), "fix", "tiny");
    private final SentenceDiagram diagram = Layouts.grow(new SentenceDiagram(this));
    private final PagedList sources = new PagedList("sources", "Sources", index -> chooseSource());
    private final PagedList alternatives = new PagedList("alternatives", "Alternatives", index -> mark());
    private final VBox notes = new VBox();
    private final HBox body;
    private final Label empty =
            Labels.hint("Click a line of the ledger, or put the cursor on a sentence, to draw how it reads.");
    private Position position;
    private @Nullable Rule rule;
    private @Nullable SentencePaths paths;
    private @Nullable Thing pointed;
    private Highlight lastChosen = Highlight.NONE;

    ParseView(Workspace work, ActionRegistry actions) {
        this.work = work;
        position = work.position();
        Styles.named(Styles.styled(this, "panel", "parse"), "parse", "Parse");
        tally.setId("parse-tally");
        showAll.setId("parse-show-all");
        alternatives.cutInMiddle();
        sources.addButton(Styles.named(
                Buttons.button(Feather.COPY, "Copy this source's id", this::copyId),
                "copy-source",
                "Copy this source's id"));
        ScrollPane lists = Scrolling.scrolling(Styles.styled(new VBox(sources, alternatives, notes), "details"));
        lists.prefWidthProperty().bind(widthProperty().multiply(0.38));
        diagram.setPrefSize(0, 0);
        lists.setPrefHeight(0);
        body = Layouts.grow(new HBox(8, diagram, Layouts.rigid(lists)));
        Button close = Buttons.button(Feather.X, "Close the parse", () -> actions.run(ActionId.SHOW_PARSE));
        close.setId("close-parse");
        getChildren()
                .addAll(
                        Layouts.row(
                                title,
                                Layouts.rigid(offers),
                                tally,
                                showAll,
                                Styles.styled(actions.button(ActionId.PIN_PARSE, "Pin"), "fix", "tiny"),
                                close),
                        body,
                        empty);
    }

    /** Shows a rule or a sentence of the ledger, or with any other line the sentences at the cursor. */
    void show(@Nullable LedgerRow row, Position now, Cell cursor) {
        position = now;
        Rule chosen = row instanceof LedgerRow.OfRule it ? it.rule() : null;
        if (!Objects.equals(chosen, rule)) {
            sources.reset();
        }
        rule = chosen;
        Layouts.show(sources, chosen != null);
        sources.setShared(true);
        alternatives.setShared(chosen != null);
        Highlight before = work.highlighter().chosen();
        Highlight own = lastChosen;
        offers.getChildren().clear();
        title.setText("Parse");
        if (chosen != null) {
            Ledger ledger = now.ledger();
            title.setText("Rule " + (ledger.indexOf(chosen) + 1) + ": " + chosen);
            sources.show(
                    BigInteger.valueOf(ledger.sourceCount(chosen)),
                    "source",
                    (from, count) -> ledger.sources(chosen, from.longValue())
                            .limit(count)
                            .map(LedgerText::source)
                            .toList());
            draw(source(chosen).sentence());
        } else {
            offer(
                    row instanceof LedgerRow.OfSentence it
                            ? List.of(it.sentence())
                            : now.reading().sentencesAt(cursor));
        }
        // Whatever moved the cursor, such as a problem that was clicked, may have lit something of its own.
        if (row == null && !before.equals(Highlight.NONE) && !before.equals(own)) {
            work.highlighter().choose(before);
        }
    }

    @Override
    public void point(@Nullable Thing word) {
        pointed = word;
        mark();
    }

    @Override
    public void toggle(Thing word) {
        narrow(Objects.requireNonNull(paths).toggled(word));
    }

    private void offer(List<Sentence> sentences) {
        ToggleGroup group = new ToggleGroup();
        Sentence first = sentences.stream()
                .filter(this::isOnShow)
                .findFirst()
                .or(() -> sentences.stream().findFirst())
                .orElse(null);
        for (Sentence sentence : sentences.stream().limit(MOST_OFFERED).toList()) {
            ToggleButton button = Styles.styled(
                    new ToggleButton(Phrases.arrow(sentence.span().axis()) + " IS at "
                            + sentence.span().cell(sentence.isOffset())),
                    "sentence-tab");
            button.setToggleGroup(group);
            button.setSelected(sentence.equals(first));
            button.setOnAction(event -> {
                button.setSelected(true);
                draw(sentence);
            });
            offers.getChildren().add(button);
        }
        if (sentences.size() > MOST_OFFERED) {
            offers.getChildren()
                    .add(Labels.label(
                            "and " + Phrases.number(sentences.size() - MOST_OFFERED) + " in the ledger",
                            "muted",
                            "small"));
        }
        draw(first);
    }

    private boolean isOnShow(Sentence sentence) {
        return paths != null
                && paths.sentence().span().equals(sentence.span())
                && paths.sentence().isOffset() == sentence.isOffset();
    }

    /** The narrowing outlasts a change elsewhere on the board. */
    private void draw(@Nullable Sentence sentence) {
        Layouts.show(body, sentence != null);
        Layouts.show(empty, sentence == null);
        pointed = null;
        if (sentence == null) {
            paths = null;
            tally.setText("");
            Layouts.show(showAll, false);
            work.highlighter().choose(Highlight.NONE);
            return;
        }
        Set<Thing> kept = paths != null && isOnShow(sentence) ? paths.kept() : Set.of();
        diagram.show(sentence, position);
        notes.getChildren()
                .setAll(sentence.shorterReadings()
                        .limit(MOST_SHORTER)
                        .map(shorter -> Labels.paragraph(
                                "Shorter, with " + shorter.word().name() + ": " + WordText.quote(shorter.text(), 40),
                                "small",
                                "muted"))
                        .toList());
        narrow(new SentencePaths(
                sentence,
                SentencePaths.of(sentence).words().stream()
                        .filter(kept::contains)
                        .collect(Collectors.toSet())));
    }

    private void widen() {
        narrow(SentencePaths.of(Objects.requireNonNull(paths).sentence()));
    }

    private void narrow(SentencePaths narrowed) {
        if (paths == null || !isOnShow(narrowed.sentence()) || !paths.kept().equals(narrowed.kept())) {
            alternatives.reset();
        }
        paths = narrowed;
        Layouts.show(showAll, !narrowed.kept().isEmpty());
        alternatives.show(
                narrowed.count(),
                "alternative",
                (from, count) -> IntStream.range(0, count)
                        .mapToObj(offset -> LedgerText.alternative(narrowed.path(from.add(BigInteger.valueOf(offset)))))
                        .toList());
        mark();
    }

    /** Lights the same words and rules in the diagram, on the board and in the ledger. */
    private void mark() {
        SentencePaths all = paths;
        if (all == null) {
            return;
        }
        SentencePaths lit = alternatives
                .chosen()
                .map(index -> new SentencePaths(all.sentence(), Set.copyOf(all.path(index))))
                .orElse(null);
        Highlight highlight = lit != null
                ? highlight(lit, lit.rules())
                : all.kept().isEmpty() ? Highlight.NONE : highlight(all, all.rules());
        if (rule != null && lit == null && all.kept().isEmpty()) {
            Source source = source(rule);
            lit = new SentencePaths(all.sentence(), Set.of(source.subject(), source.is(), source.predicate()));
            highlight = sources.chosen().isPresent()
                    ? Highlight.of(List.of(source))
                    : Highlight.of(List.of(rule), position.ledger());
        }
        lastChosen =
                highlight.equals(Highlight.NONE) ? Highlight.of(all.sentence().span(), List.of()) : highlight;
        work.highlighter().choose(lastChosen);
        Thing word = pointed;
        if (word == null) {
            work.highlighter().hover(Highlight.NONE);
            tally.setText(tally(all, all.rules()));
        } else {
            lit = all.through(word);
            work.highlighter().hover(highlight(lit, lit.rulesOf(word)).withCells(Set.of(word.cell())));
            tally.setText(Phrases.list(lit.kept().stream()
                            .sorted(Comparator.comparing(Thing::cell).thenComparing(Thing::name))
                            .map(Thing::name)
                            .toList())
                    + ": " + tally(lit, lit.rulesOf(word)));
        }
        diagram.mark(all, lit);
    }

    private String tally(SentencePaths some, Stream<Rule> rules) {
        BigInteger all = some.sentence().alternatives();
        List<Integer> numbers = position.reading().numbers(rules);
        return (some.count().equals(all) ? "" : Phrases.number(some.count()) + " of ")
                + Phrases.count(all, "alternative")
                + (numbers.isEmpty() ? "" : " · " + Phrases.rules(numbers));
    }

    private static Highlight highlight(SentencePaths some, Stream<Rule> rules) {
        return new Highlight(
                List.of(some.sentence().span()),
                Set.copyOf(some.words()),
                Set.of(),
                rules.limit(MOST_LIT_RULES).collect(Collectors.toSet()));
    }

    private void chooseSource() {
        paths = null;
        draw(source(Objects.requireNonNull(rule)).sentence());
    }

    private void copyId() {
        String id = source(Objects.requireNonNull(rule)).id();
        SystemClipboard.copy(id);
        work.notices().tell("Copied " + id);
    }

    private Source source(Rule of) {
        return position.ledger()
                .sources(of, sources.chosen().orElse(BigInteger.ZERO).longValue())
                .findFirst()
                .orElseThrow();
    }
}
