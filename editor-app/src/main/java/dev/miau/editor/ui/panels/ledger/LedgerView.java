package dev.miau.editor.ui.panels.ledger;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.analysis.SolverSession;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.edits.ClaimChoices;
import dev.miau.editor.model.position.Position;
import dev.miau.editor.model.workspace.Highlight;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.LedgerText;
import dev.miau.editor.text.RuleEffects;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.ClaimButton;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.SystemClipboard;
import dev.miau.editor.ui.controls.TextFields;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Route;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The rules of the position on show, in reading order, with what each does, and the near misses. */
public final class LedgerView extends VBox {
    private final Workspace work;
    private final Keymap keymap;
    private final TextField filter = TextFields.search("ledger-filter", "Filter the ledger", "Filter");
    private final ToggleButton byRule = Styles.named(new ToggleButton("Rules"), "by-rule", "View by rule");
    private final ToggleButton bySentence =
            Styles.named(new ToggleButton("Sentences"), "by-sentence", "View by sentence");
    private final ToggleButton byPossible =
            Styles.named(new ToggleButton("Possible"), "by-possible", "View the rules that could form");
    private final Label completeness = Layouts.grow(Labels.paragraph("", "muted", "small"));
    private final HBox possibleFoot;
    private final Button further;
    private final RulePossibilities possibilities;
    private final SolverSession session;
    private List<?> outlook = List.of();
    private final Label order = Labels.label("in reading order", "muted", "small");
    private final Label empty = Labels.hint("");
    private final VBox placeholder = Layouts.column(empty);
    private final LedgerList list = new LedgerList(() -> new LedgerCell(this), placeholder, this::showChosen);
    private final Redraw redraw = new Redraw(this::update);
    private final ActionRegistry actions;
    private final BooleanProperty parseOpen;
    private @Nullable ParseView parse;
    private Position position;
    private Ledger earlier;
    private @Nullable RuleEffects effects;
    private Predicate<Rule> atCursor = rule -> false;
    private Cell cursor = new Cell(0, 0);
    private int key;
    private boolean stale = true;

    public LedgerView(
            Workspace work, SearchServices searches, ActionRegistry actions, Keymap keymap, BooleanProperty parseOpen) {
        this.actions = actions;
        this.parseOpen = parseOpen;
        possibilities = new RulePossibilities(work, searches.reviews());
        session = searches.solverSession();
        further = Styles.styled(
                Buttons.button(
                        "",
                        () -> actions.run(session.isFindingRules() ? ActionId.CANCEL_SEARCH : ActionId.FIND_POSSIBLE)),
                "fix");
        further.setId("search-further");
        completeness.setId("possible-completeness");
        possibleFoot = Layouts.row(completeness, further);
        Layouts.show(possibleFoot, false);
        this.work = work;
        this.keymap = keymap;
        position = work.position();
        earlier = position.ledger();
        Styles.styled(this, "panel");
        Layouts.grow(Styles.named(Styles.styled(list, "ledger"), "ledger", "Rule ledger"));
        list.setMinHeight(60);
        list.setPrefHeight(60);
        Button start = Styles.styled(actions.button(ActionId.START_WITH_CAT, ActionId.START_WITH_CAT.label()), "fix");
        start.visibleProperty().bind(start.disableProperty().not());
        placeholder.getChildren().add(start);
        placeholder.setAlignment(Pos.CENTER_LEFT);
        parseOpen.addListener((property, old, open) -> {
            work.highlighter().choose(Highlight.NONE);
            showParse();
        });
        Button copy = Styles.styled(actions.button(ActionId.COPY_LEDGER, Feather.COPY), "flat");
        getChildren()
                .addAll(
                        Layouts.row(Labels.heading("RULE LEDGER"), Layouts.spacer(), order, copy),
                        Layouts.row(
                                Layouts.grow(filter),
                                Styles.styled(Buttons.choice(byRule, bySentence, byPossible), "views")),
                        list,
                        possibleFoot);

        Runnable relist = () -> {
            stale = true;
            redraw.start();
        };
        filter.textProperty().addListener((property, old, text) -> relist.run());
        bySentence.selectedProperty().addListener((property, old, now) -> relist.run());
        byPossible.selectedProperty().addListener((property, old, now) -> relist.run());
        actions.on(ActionId.SHOW_POSSIBLE, () -> byPossible.setSelected(true));
        work.shown().changed().listen(relist);
        keymap.changed().listen(relist);
        redraw.after(
                work.document().changed(),
                work.mobility().changed(),
                searches.reviews().changed(),
                session.changed());
        work.highlighter().changed().listen(this::markPicked);
        actions.on(ActionId.FILTER_LEDGER, filter::requestFocus);
        Workers.Lane lane = work.workers().lane("ledger-text");
        actions.on(ActionId.COPY_LEDGER, () -> copyAsText(lane));
    }

    /** Returns the panel that draws the chosen line. It goes under the board, which has the width for it. */
    public Region parse() {
        return parseView();
    }

    Position position() {
        return position;
    }

    RuleEffects effects() {
        if (effects == null) {
            effects = new RuleEffects(position, possibilities.mayHold());
        }
        return effects;
    }

    RulePossibilities possibilities() {
        return possibilities;
    }

    /** Puts a route on the timeline, at the move that forms or breaks its rule. */
    void play(Route route) {
        work.playtest().load(route, route.length());
    }

    Button claimButton(Supplier<Rule> rule) {
        return ClaimButton.of(work, () -> ClaimChoices.of(rule.get(), possibilities.holdsAtStart(rule.get())));
    }

    boolean isNew(Rule rule) {
        return !earlier.holds(rule);
    }

    /** Returns whether the selected cell, or something chosen elsewhere, picks this line out. */
    boolean isPicked(LedgerRow row) {
        Set<Rule> lit = work.highlighter().highlight().rules();
        if (row instanceof LedgerRow.OfRule it) {
            return lit.isEmpty() ? atCursor.test(it.rule()) : lit.contains(it.rule());
        }
        if (row instanceof LedgerRow.OfSentence it) {
            return it.sentence().span().contains(cursor);
        }
        return row instanceof LedgerRow.Miss it
                ? it.miss().span().contains(cursor)
                : row instanceof LedgerRow.Lost lost && lit.contains(lost.rule());
    }

    void hover(@Nullable LedgerRow row) {
        boolean plain = row == null || stale || row.equals(list.selected());
        work.highlighter()
                .hover(plain ? Highlight.NONE : Objects.requireNonNull(row).highlight(position));
    }

    private void update() {
        Snapshot now = work.now();
        List<?> known = possibilities.update();
        stale |= !known.equals(outlook);
        outlook = known;
        showPossibleFoot();
        boolean otherLevel = now.key() != key;
        boolean moved = otherLevel || !now.selection().cursor().equals(cursor);
        if (!stale && !moved) {
            return;
        }
        LedgerRow wasSelected = list.selected();
        cursor = now.selection().cursor();
        key = now.key();
        List<LedgerRow> rows = stale ? relist() : list.rows();
        atCursor = position.reading().rulesAt(cursor);
        list.show(
                rows,
                moved || wasSelected == null
                        ? -1
                        : indexOf(rows, row -> row.identity().equals(wasSelected.identity())));
        if (otherLevel) {
            list.reveal(0);
        } else if (moved) {
            list.reveal(indexOf(rows, this::isPicked));
        }
        if (wasSelected != null && list.selected() == null) {
            work.highlighter().choose(Highlight.NONE);
        }
        markPicked();
        showParse();
    }

    private void showPossibleFoot() {
        Layouts.show(possibleFoot, byPossible.isSelected());
        Layouts.show(further, !possibilities.isComplete());
        further.setText(session.isFindingRules() ? "Cancel" : "Search further");
        completeness.setText(
                possibilities.isComplete()
                        ? "It is proven that no other rule can form."
                        : session.isFindingRules()
                                ? "Searching… " + session.progress()
                                : "Not known: whether other rules can form.");
    }

    private void markPicked() {
        list.cells().forEach(LedgerCell::markPicked);
    }

    private void showChosen() {
        if (list.selected() instanceof LedgerRow.Formable it) {
            play(it.formable().route());
        }
        if (list.selected() instanceof LedgerRow.OfRule || list.selected() instanceof LedgerRow.OfSentence) {
            parseOpen.set(true);
        }
        showParse();
        work.highlighter().revealed().fire();
    }

    private List<LedgerRow> relist() {
        stale = false;
        position = work.position();
        earlier = work.shown().earlier();
        effects = null;
        if (byPossible.isSelected()) {
            order.setText("moves from the start");
            empty.setText(
                    filter.getText().isBlank()
                            ? "Rules that could form in play show here, each with a route to it."
                            : "No possible rule has these words.");
            return LedgerRow.listPossible(possibilities.formable(), filter.getText());
        }
        order.setText(work.shown().isReading() ? "catching up…" : "in reading order");
        empty.setText(
                work.shown().isReading()
                        ? "Reading the rules…"
                        : filter.getText().isBlank()
                                ? "No rules yet. Three words in a row or a column make one. Press "
                                        + keymap.mention(ActionId.TYPE) + ", click a cell and type: miau is you"
                                : "No rule has these words.");
        return LedgerRow.list(position, earlier, bySentence.isSelected(), filter.getText());
    }

    private static int indexOf(List<LedgerRow> rows, Predicate<LedgerRow> test) {
        return IntStream.range(0, rows.size())
                .filter(index -> test.test(rows.get(index)))
                .findFirst()
                .orElse(-1);
    }

    private void showParse() {
        if (stale) {
            return;
        }
        LedgerRow selected = list.selected();
        if (parseOpen.get()) {
            parseView().show(selected, position, cursor);
        }
        if (selected instanceof LedgerRow.Lost || selected instanceof LedgerRow.Miss) {
            work.highlighter().choose(selected.highlight(position));
        }
    }

    private ParseView parseView() {
        if (parse == null) {
            parse = new ParseView(work, actions);
        }
        return parse;
    }

    private void copyAsText(Workers.Lane lane) {
        Position shown = work.position();
        lane.run(
                () -> {
                    StringBuilder text = new StringBuilder();
                    LedgerText.write(shown, line -> text.append(line).append('\n'));
                    return text.toString();
                },
                text -> {
                    SystemClipboard.copy(text);
                    work.notices().tell("Copied the ledger as text");
                });
    }
}
