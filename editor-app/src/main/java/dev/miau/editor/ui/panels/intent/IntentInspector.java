package dev.miau.editor.ui.panels.intent;

import dev.miau.editor.model.analysis.LevelReview;
import dev.miau.editor.model.analysis.LevelReviews;
import dev.miau.editor.model.analysis.LevelVerdict;
import dev.miau.editor.model.analysis.SearchFacts;
import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.analysis.TurningPoint;
import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.edits.IntentEdits;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.ClaimText;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.WordText;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Inspector;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Scrolling;
import dev.miau.editor.ui.controls.SearchProgress;
import dev.miau.editor.ui.controls.StatusLabels;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.engine.check.Problem;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Route;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The level's claims as sentences, each with its state, and on request those that its route suggests. */
public final class IntentInspector extends VBox implements Inspector {
    private final Workspace work;
    private final LevelReviews reviews;
    private final ActionRegistry actions;
    private final IntentActions intentActions;
    private final Label empty = Labels.hint(
            "No claims yet. A claim says what every win must do, or what none may: it is the level's idea, and the editor tries to win without it.");
    private final VBox claims = Layouts.column();
    private final VBox suggestions = Layouts.column();
    private final ScrollPane scroller;
    private List<?> shown = List.of();

    public IntentInspector(
            Workspace work, SearchServices searches, ActionRegistry actions, IntentActions intentActions) {
        this.work = work;
        this.actions = actions;
        this.intentActions = intentActions;
        reviews = searches.reviews();
        Styles.named(Styles.styled(this, "column"), "intent", "Intent");
        claims.setId("claims");
        suggestions.setId("suggested-claims");
        scroller = Layouts.grow(
                Scrolling.scrolling(Styles.styled(Layouts.column(empty, claims, suggestions), "inspector")));
        getChildren()
                .addAll(
                        Layouts.row(
                                Styles.styled(actions.button(ActionId.ADD_CLAIM, "Add…"), "fix"),
                                Styles.styled(actions.button(ActionId.SUGGEST_CLAIMS, "Suggest claims"), "fix"),
                                Styles.styled(actions.button(ActionId.CHECK_CLAIMS, "Check"), "fix")),
                        new SearchProgress(searches.solverSession(), actions.button(ActionId.CANCEL_SEARCH, "Cancel")),
                        scroller);
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void update() {
        List<Claim> stated = work.now().fixture().intent().claims();
        Optional<LevelReview> review = reviews.current();
        SearchFacts facts = review.map(LevelReview::facts).orElseGet(reviews::facts);
        List<Optional<String>> doubts = stated.stream()
                .limit(Limits.CLAIMS)
                .map(claim -> claim.doubt(work.now().level()))
                .toList();
        boolean suggesting = intentActions.isSuggesting();
        // While a review is being made, the suggestions stay as they are, so that no button moves under the pointer.
        if (suggesting
                && review.isEmpty()
                && work.checks()
                        .current()
                        .flatMap(it -> it.problems().stream()
                                .filter(Problem::preventsPlay)
                                .findFirst())
                        .isEmpty()) {
            return;
        }
        List<TurningPoint> points =
                suggesting ? review.map(LevelReview::turningPoints).orElse(List.of()) : List.of();
        List<?> subject = List.of(
                work.now().key(),
                stated,
                facts.proven(),
                facts.refuted(),
                facts.isUnwinnable(),
                doubts,
                suggesting,
                points);
        if (subject.equals(shown)) {
            return;
        }
        shown = subject;
        Layouts.show(empty, stated.isEmpty() && !suggesting);
        Layouts.show(claims, !stated.isEmpty());
        claims.getChildren()
                .setAll(IntStream.range(0, Math.min(stated.size(), 2 * Limits.CLAIMS))
                        .mapToObj(place -> card(stated.get(place), place, facts, doubts))
                        .toList());
        boolean opened = suggesting && !suggestions.isVisible();
        Layouts.show(suggestions, suggesting);
        showSuggestions(points, stated, facts);
        if (opened && getScene() != null) {
            Scrolling.reveal(scroller, suggestions);
        }
    }

    private Node card(Claim claim, int place, SearchFacts facts, List<Optional<String>> doubts) {
        BoundLevel level = work.document().bind();
        Label state = Layouts.grow(Labels.paragraph("", "state", "small", "claim-state"));
        Optional<Route> refutation = facts.refutation(claim);
        Optional<String> fault = claim.fault()
                .or(() -> Optional.of("past the limit of " + Limits.CLAIMS + " claims")
                        .filter(any -> place >= Limits.CLAIMS));
        Optional<String> doubt = place < doubts.size() ? doubts.get(place) : Optional.empty();
        if (fault.isPresent()) {
            StatusLabels.show(state, LevelVerdict.Grade.FAILED, fault.get());
        } else if (doubt.isPresent()) {
            StatusLabels.show(state, LevelVerdict.Grade.SHORTCUT, doubt.get());
        } else if (refutation.isPresent()) {
            StatusLabels.show(
                    state,
                    LevelVerdict.Grade.FAILED,
                    "refuted by a win in " + Phrases.count(refutation.get().length(), "move"));
        } else if (facts.isUnwinnable()) {
            StatusLabels.show(state, LevelVerdict.Grade.SHORTCUT, "holds only because the level cannot be won");
        } else {
            StatusLabels.show(
                    state,
                    facts.holds(claim) ? LevelVerdict.Grade.PROVEN : LevelVerdict.Grade.OPEN,
                    facts.holds(claim) ? "proven" : "not known");
        }
        HBox line = Layouts.row(state);
        refutation.ifPresent(route -> line.getChildren().add(showButton(route)));
        line.getChildren()
                .addAll(
                        Styles.styled(
                                Buttons.button(
                                        Feather.EDIT_2,
                                        "Edit this claim",
                                        () -> ClaimDialog.ask(getScene().getWindow(), work, reviews.facts(), claim)),
                                "edit-claim"),
                        Styles.styled(
                                Buttons.button(
                                        Feather.X,
                                        "Remove this claim",
                                        () -> level.edit(
                                                "Remove a claim", now -> IntentEdits.changeClaim(now, claim, null))),
                                "remove-claim"));
        VBox card = Styles.styled(
                new VBox(Labels.paragraph(ClaimText.of(claim), "strong", "claim-text")), "finding", "claim-card");
        if (claim.note() != null) {
            card.getChildren().add(Labels.paragraph(WordText.quote(claim.note(), 300), "muted", "small"));
        }
        card.getChildren().add(line);
        if (refutation.isPresent()) {
            card.getChildren()
                    .add(Styles.styled(
                            Buttons.button("Suggest fixes", () -> actions.run(ActionId.SUGGEST_FIXES)),
                            "fix",
                            "suggest-fixes"));
        }
        return card;
    }

    private void showSuggestions(List<TurningPoint> points, List<Claim> stated, SearchFacts facts) {
        suggestions
                .getChildren()
                .setAll(Layouts.row(
                        Labels.heading("TURNING POINTS OF THE ROUTE"),
                        Layouts.spacer(),
                        Buttons.button(Feather.X, "Hide the suggestions", () -> {
                            intentActions.stopSuggesting();
                            update();
                        })));
        if (points.isEmpty()) {
            suggestions
                    .getChildren()
                    .add(
                            Labels.hint(
                                    "Suggestions need an expectedRoute that wins, and on which something happens besides moving."));
        }
        if (points.stream()
                .anyMatch(point -> !facts.holds(point.claim())
                        && facts.refutation(point.claim()).isEmpty())) {
            suggestions
                    .getChildren()
                    .add(Labels.paragraph("After an edit, Suggest claims checks these again.", "muted", "small"));
        }
        BoundLevel level = work.document().bind();
        for (TurningPoint point : points) {
            Claim claim = point.claim();
            Optional<Route> without = facts.refutation(claim);
            Label state = Layouts.grow(Labels.paragraph("", "state", "small"));
            StatusLabels.show(
                    state,
                    facts.holds(claim)
                            ? LevelVerdict.Grade.PROVEN
                            : without.isPresent() ? LevelVerdict.Grade.SHORTCUT : LevelVerdict.Grade.OPEN,
                    facts.holds(claim) ? "needed by every win" : without.isPresent() ? "avoidable" : "not known");
            HBox line = Layouts.row(state);
            without.ifPresent(route -> line.getChildren().add(showButton(route)));
            line.getChildren()
                    .add(
                            IntentEdits.has(stated, claim)
                                    ? Layouts.rigid(Labels.label("claimed", "muted", "small"))
                                    : Styles.styled(
                                            Buttons.button(
                                                    "Claim it",
                                                    () -> level.edit(
                                                            "Add a claim", now -> IntentEdits.addClaim(now, claim))),
                                            "fix",
                                            "take-suggestion"));
            suggestions
                    .getChildren()
                    .add(Styles.styled(
                            new VBox(Labels.paragraph("Turn " + point.turn() + " " + ClaimText.action(claim)), line),
                            "finding",
                            "suggestion"));
        }
    }

    private Button showButton(Route route) {
        Button show = Styles.styled(
                Buttons.button("Show", () -> {
                    work.playtest().load(route, 0);
                    actions.run(ActionId.GO_TO_BOARD);
                }),
                "fix",
                "show-refutation");
        Tooltips.tip(show, () -> "Put this win on the timeline: " + WordText.quote(route.toString(), 200));
        return show;
    }
}
