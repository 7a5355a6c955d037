package dev.miau.editor.ui.panels.findings;

import dev.miau.editor.model.analysis.Fix;
import dev.miau.editor.model.analysis.FixFinder;
import dev.miau.editor.model.analysis.LevelVerdict;
import dev.miau.editor.model.analysis.TrialServices;
import dev.miau.editor.model.analysis.TrialTask;
import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.edits.IntentEdits;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.RepairText;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.CardButton;
import dev.miau.editor.ui.controls.Inspector;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Scrolling;
import dev.miau.editor.ui.controls.SearchProgress;
import dev.miau.editor.ui.controls.StatusLabels;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.engine.level.Route;
import dev.miau.engine.repair.Repairs;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The fixes that have been found. Pointing at one shows its ghost, and a click applies it. */
final class FixesView extends VBox implements Inspector {
    private final Workspace work;
    private final TrialServices trials;
    private final Keymap keymap;
    private final Label message = Labels.hint("");
    private final Button suggest;
    private final VBox cards = Styles.styled(new VBox(), "fixes");

    /** A card stays while its fix does, so that the pointer stays on it. */
    private final IdentityHashMap<Fix, Button> known = new IdentityHashMap<>();

    private List<?> shown = List.of();

    FixesView(Workspace work, TrialServices trials, ActionRegistry actions, Keymap keymap) {
        this.work = work;
        this.trials = trials;
        this.keymap = keymap;
        Styles.named(Styles.styled(this, "column"), "fixes", "Fixes");
        message.setId("fixes-message");
        suggest = Styles.styled(actions.button(ActionId.SUGGEST_FIXES, "Suggest fixes"), "fix");
        getChildren()
                .addAll(
                        new SearchProgress(trials.fixes().task(), actions.button(ActionId.CANCEL_SEARCH, "Cancel")),
                        Layouts.grow(Scrolling.scrolling(
                                Styles.styled(Layouts.column(cards, message, suggest), "inspector"))));
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void update() {
        TrialTask<FixFinder.Found> task = trials.fixes().task();
        Optional<Fix> applied = trials.fixes().applied();
        List<Fix> fixes = task.result().map(FixFinder.Found::fixes).orElse(List.of());
        message.setText(message(task, fixes, applied.isPresent()));
        Layouts.show(message, !message.getText().isEmpty());
        Layouts.show(
                suggest,
                !task.isRunning()
                        && !task.isFinished()
                        && applied.filter(fix -> fix.repair().proven()).isEmpty());
        Layouts.show(cards, applied.isPresent() || !fixes.isEmpty());
        List<?> subject = List.of(
                fixes.stream().map(Fix::repair).toList(),
                applied.map(Fix::repair),
                work.now().fixture().intent().otherRoutes(),
                work.now().key());
        if (!subject.equals(shown) || !known.keySet().containsAll(fixes)) {
            shown = subject;
            known.keySet().removeIf(fix -> fixes.stream().noneMatch(other -> Identity.same(fix, other)));
            cards.getChildren()
                    .setAll(
                            applied.isPresent()
                                    ? List.of(appliedCard(applied.get()))
                                    : fixes.stream()
                                            .map(fix -> known.computeIfAbsent(fix, this::card))
                                            .toList());
        }
    }

    private String message(TrialTask<FixFinder.Found> task, List<Fix> fixes, boolean applied) {
        Repairs repairs = task.result().map(FixFinder.Found::repairs).orElse(null);
        if (!fixes.isEmpty()) {
            return (work.playtest().isPlaying() ? "In Edit, point" : "Point")
                    + " at a fix to see it on the board. A click applies it, and " + keymap.mention(ActionId.UNDO)
                    + " takes it back.";
        }
        if (applied || task.isRunning()) {
            return "";
        }
        if (repairs != null && task.isFinished()) {
            return Phrases.capital(RepairText.whyNone(repairs, work.now().fixture())) + "."
                    + (repairs.tried().singles() > 0
                            ? " Findings shows the wins that a larger change has to close."
                            : "");
        }
        return repairs != null
                ? "None so far: " + RepairText.tried(repairs.tried()) + "."
                : "A fix is a small edit after which expectedRoute still wins, and there is no shorter win, no win that skips the crumbling, and no refuted claim.";
    }

    private Button card(Fix fix) {
        String edit = Phrases.capital(fix.repair().edit().toString());
        Label proof = proof(fix);
        VBox text = new VBox(Labels.paragraph(edit, "strong"), proof);
        Button card = Styles.styled(new CardButton(text, () -> trials.fixes().apply(fix)), "fix-card");
        card.setAccessibleText("Apply: " + edit + ". " + proof.getText());

        card.hoverProperty().addListener((property, old, over) -> trials.pointAt(over ? fix : null));
        card.focusedProperty()
                .addListener((property, old, focused) -> trials.pointAt(focused || card.isHover() ? fix : null));
        return card;
    }

    private Node appliedCard(Fix fix) {
        VBox card = Styles.styled(
                new VBox(Labels.paragraph("Applied: " + fix.repair().edit(), "strong"), proof(fix)), "finding");
        Route closed = fix.closed();
        BoundLevel level = work.document().bind();
        if (closed == null) {
            return card;
        }
        if (work.now().fixture().intent().otherRoutes().stream()
                .anyMatch(other -> other.route().equals(closed.toString()))) {
            card.getChildren().add(Labels.paragraph("The closed shortcut is in otherRoutes.", "muted", "small"));
        } else {
            card.getChildren()
                    .addAll(
                            Labels.paragraph(
                                    "Keep the closed shortcut of " + Phrases.count(closed.length(), "move")
                                            + ", and verify will fail if an edit opens it again.",
                                    "muted",
                                    "small"),
                            Styles.styled(
                                    Buttons.button(
                                            "Keep in otherRoutes",
                                            () -> level.edit(
                                                    "Keep in otherRoutes",
                                                    now -> IntentEdits.addRoute(
                                                            now, "the old shortcut", closed, "notWon"))),
                                    "fix",
                                    "keep-closed"));
        }
        return card;
    }

    private static Label proof(Fix fix) {
        Label proof = Labels.paragraph("", "state", "small");
        boolean proven = fix.repair().proven();
        StatusLabels.show(
                proof,
                proven ? LevelVerdict.Grade.PROVEN : LevelVerdict.Grade.SHORTCUT,
                proven
                        ? "proven: the audit finds nothing"
                        : "not proven: it closes the known shortcuts, but there may be others");
        return proof;
    }
}
