package dev.miau.editor.ui.panels.findings;

import dev.miau.editor.model.analysis.Finding;
import dev.miau.editor.model.analysis.LevelReviews;
import dev.miau.editor.model.analysis.LevelVerdict;
import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.Inspector;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Scrolling;
import dev.miau.editor.ui.controls.SearchProgress;
import dev.miau.editor.ui.controls.StatusLabels;
import dev.miau.editor.ui.controls.Styles;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The verdict on the level with all that it rests on, how a search is getting on, and the wins that have been found. */
final class FindingsView extends VBox implements Inspector {
    private final Workspace work;
    private final FindingCards cardMaker;
    private final LevelReviews reviews;
    private final Label verdict = Labels.paragraph("", "state", "strong");
    private final Label details = Labels.paragraph("", "muted", "small");
    private final VBox cards = Layouts.column();
    private final VBox hints = Layouts.column();
    private List<?> shown = List.of();

    FindingsView(Workspace work, SearchServices searches, ActionRegistry actions, Keymap keymap) {
        this.work = work;
        reviews = searches.reviews();
        cardMaker = new FindingCards(work, reviews, actions);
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

        List<Finding> findings =
                known.isPresent() || reviews.findings().stream().anyMatch(it -> it.state() != Finding.State.HARMLESS)
                        ? reviews.findings()
                        : List.of();
        Layouts.show(cards, !findings.isEmpty());
        Layouts.show(hints, findings.stream().allMatch(it -> it.state() == Finding.State.HARMLESS));
        List<?> subject = List.of(findings, cardMaker.subject());
        if (!subject.equals(shown)) {
            shown = subject;
            cards.getChildren()
                    .setAll(findings.stream()
                            .map(finding -> cardMaker.of(finding, ""))
                            .toList());
        }
    }
}
