package dev.miau.editor.ui.panels.findings;

import dev.miau.editor.model.analysis.Finding;
import dev.miau.editor.model.analysis.LevelReviews;
import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.edits.IntentEdits;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.WordText;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** Makes the card of a win on the level on show, with what can be done about it. */
record FindingCards(Workspace work, LevelReviews reviews, ActionRegistry actions) {
    /** Returns what a card depends on besides its finding. */
    List<?> subject() {
        Fixture fixture = work.now().fixture();
        return List.of(
                work.now().key(),
                String.valueOf(fixture.expected().route()),
                fixture.intent().otherRoutes());
    }

    /** The lead goes before the title. */
    Node of(Finding finding, String lead) {
        Fixture fixture = work.now().fixture();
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
                        + lead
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
        Button button = button("Keep in otherRoutes", "keep-other", () -> {
            String name = meant ? "another win" : finding.isOpen() ? "a shortcut" : "the old shortcut";
            if (level.edit(
                            "Keep in otherRoutes",
                            now -> IntentEdits.addRoute(now, name, finding.route(), meant ? "won" : "notWon"))
                    && finding.isOpen()) {
                work.notices().tell("Kept as a route that must not win. The level fails verify until you close it");
            }
        });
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

    void open(Route route) {
        work.playtest().load(route, 0);
        actions.run(ActionId.GO_TO_BOARD);
    }

    private void keep(Route route) {
        work.playtest().load(route, route.length());
        actions.run(ActionId.KEEP_ROUTE);
        actions.run(ActionId.GO_TO_BOARD);
    }
}
