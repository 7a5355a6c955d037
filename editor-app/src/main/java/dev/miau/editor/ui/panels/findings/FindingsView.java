package dev.miau.editor.ui.panels.findings;

import dev.miau.editor.model.analysis.Finding;
import dev.miau.editor.model.analysis.LevelReviews;
import dev.miau.editor.model.analysis.LevelVerdict;
import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.edits.IntentEdits;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.WordText;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Inspector;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Scrolling;
import dev.miau.editor.ui.controls.SearchProgress;
import dev.miau.editor.ui.controls.StatusLabels;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** The verdict on the level with all that it rests on, how a search is getting on, and the wins that have been found. */
final class FindingsView extends VBox implements Inspector {
    private final Workspace work;
    private final ActionRegistry actions;
    private final LevelReviews reviews;
    private final Label verdict = Labels.paragraph("", "state", "strong");
    private final Label details = Labels.paragraph("", "muted", "small");
    private final VBox cards = Layouts.column();
    private final VBox hints = Layouts.column();
    private List<?> shown = List.of();

    FindingsView(Workspace work, SearchServices searches, ActionRegistry actions, Keymap keymap) {
        this.work = work;
        this.actions = actions;
        reviews = searches.reviews();
        Styles.named(Styles.styled(this, "column"), "solver", "Solver");
        verdict.setId("solver-verdict");
        details.setId("solver-details");
        keymap.changed()
                .follow(() -> hints.getChildren()
                        .setAll(
                                Labels.hint("Solve (" + keymap.mention(ActionId.SOLVE) + ") finds the shortest win."),
                                Labels.hint("Find shortcuts (" + keymap.mention(ActionId.FIND_SHORTCUTS)
                                        + ") looks for a win that is shorter than expectedRoute,"
                                        + " has no crumble or breaks a claim, and for every other way to win.")));
        getChildren()
                .addAll(
                        new SearchProgress(searches.solverSession(), actions.button(ActionId.CANCEL_SEARCH, "Cancel")),
                        Layouts.grow(Scrolling.scrolling(
                                Styles.styled(Layouts.column(new VBox(verdict), cards, details, hints), "inspector"))));
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void update() {
        Optional<LevelVerdict> known = reviews.verdict(work.now().index());
        StatusLabels.showVerdict(verdict, known);
        Layouts.show(verdict.getParent(), known.isPresent());
        Layouts.show(details, known.isPresent());
        details.setText(String.join("\n", known.map(LevelVerdict::details).orElse(List.of())));
        Fixture fixture = work.now().fixture();
        List<Finding> findings =
                known.isPresent() || reviews.findings().stream().anyMatch(it -> it.state() != Finding.State.HARMLESS)
                        ? reviews.findings()
                        : List.of();
        Layouts.show(cards, !findings.isEmpty());
        Layouts.show(hints, findings.stream().allMatch(it -> it.state() == Finding.State.HARMLESS));
        List<?> subject = List.of(
                work.now().key(),
                findings,
                String.valueOf(fixture.expected().route()),
                fixture.intent().otherRoutes());
        if (!subject.equals(shown)) {
            shown = subject;
            cards.getChildren()
                    .setAll(findings.stream()
                            .map(finding -> card(finding, fixture))
                            .toList());
        }
    }

    private Node card(Finding finding, Fixture fixture) {
        Route route = finding.route();
        String letters = route.toString();
        boolean closed = finding.state() == Finding.State.CLOSED;
        Label title = Labels.paragraph(
                switch (finding.state()) {
                            case OPEN -> "⚠ ";
                            case STILL_OPEN -> "⚠ Still open: ";
                            case CLOSED -> "✓ Closed: ";
                            case HARMLESS -> "";
                        }
                        + finding.title(),
                "strong",
                "title");
        Button show = button("Show " + Phrases.count(route.length(), "move"), "show-finding", () -> open(route));
        Tooltips.tip(show, () -> "Run this route on the timeline: " + WordText.quote(letters, 200));
        FlowPane buttons = Styles.styled(new FlowPane(show), "buttons");
        if (finding.isOpen()) {
            buttons.getChildren()
                    .add(Styles.styled(
                            button("Suggest fixes", "suggest-fixes", () -> actions.run(ActionId.SUGGEST_FIXES)),
                            "accent"));
        }
        if (letters.equals(fixture.expected().route())) {
            buttons.getChildren().add(Labels.label("This is the expectedRoute", "muted", "small"));
        } else {
            if (!closed) {
                buttons.getChildren().add(button("Keep as expectedRoute", "keep-finding", () -> keep(route)));
            }
            boolean stored = fixture.intent().otherRoutes().stream()
                    .anyMatch(other -> other.route().equals(letters));
            buttons.getChildren()
                    .add(stored ? Labels.label("It is in otherRoutes", "muted", "small") : keepOther(finding));
        }
        if (closed) {
            buttons.getChildren().add(button("Dismiss", "dismiss-finding", () -> reviews.dismiss(finding)));
        }
        VBox card = Styles.styled(
                new VBox(title, buttons, Labels.paragraph(String.join("\n", finding.details()), "muted", "small")),
                "finding");
        Styles.state(card, "doubtful", finding.isOpen());
        Styles.state(card, "good", closed);
        return card;
    }

    private Button keepOther(Finding finding) {
        boolean meant = finding.state() == Finding.State.HARMLESS;
        BoundLevel level = work.document().bind();
        Button button = button(
                "Keep in otherRoutes",
                "keep-other",
                () -> level.edit(
                        "Keep in otherRoutes",
                        now -> IntentEdits.addRoute(
                                now,
                                meant ? "another win" : "the old shortcut",
                                finding.route(),
                                meant ? "won" : "notWon")));
        Tooltips.tip(
                button,
                () -> meant
                        ? "Store it as a route that must go on winning"
                        : "Store it as a route that must not win. The level fails verify for as long as it does");
        return button;
    }

    private static Button button(String text, String style, Runnable work) {
        return Styles.styled(Buttons.button(text, work), "fix", style);
    }

    private void open(Route route) {
        work.playtest().load(route, 0);
        actions.run(ActionId.GO_TO_BOARD);
    }

    private void keep(Route route) {
        work.playtest().load(route, route.length());
        actions.run(ActionId.KEEP_ROUTE);
        actions.run(ActionId.GO_TO_BOARD);
    }
}
