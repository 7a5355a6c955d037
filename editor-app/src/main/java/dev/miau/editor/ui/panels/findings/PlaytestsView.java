package dev.miau.editor.ui.panels.findings;

import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.records.LevelPlays;
import dev.miau.editor.model.records.OpenRecords;
import dev.miau.editor.model.records.PlayedAttempt;
import dev.miau.editor.model.records.PlaytestText;
import dev.miau.editor.model.records.TesterPlay;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.text.Escapes;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.WordText;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.CardButton;
import dev.miau.editor.ui.controls.Inspector;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.Scrolling;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The Playtests tab: the testers' findings first, then what each did on the level on show, then the other levels. */
public final class PlaytestsView extends VBox implements Inspector {
    private final Workspace work;
    private final OpenRecords records;
    private final ActionRegistry actions;
    private final FindingCards cards;
    private final Label count = Layouts.grow(Labels.label("", "muted"));
    private final VBox content = Styles.styled(Layouts.column(), "inspector");
    private final ScrollPane scroll = Layouts.grow(Scrolling.scrolling(content));
    private final FlowPane key = Styles.styled(new FlowPane(), "key");

    /** Outlooks arrive one by one, and only change these texts, so that nothing moves under the pointer. */
    private final List<Runnable> attemptTexts = new ArrayList<>();

    private List<?> shown = List.of();
    private @Nullable Object shownLevels;

    public PlaytestsView(
            Workspace work, OpenRecords records, SearchServices searches, ActionRegistry actions, Settings settings) {
        this.work = work;
        this.records = records;
        this.actions = actions;
        cards = new FindingCards(work, searches.reviews(), actions);
        Styles.named(Styles.styled(this, "column"), "playtests", "Playtests");
        addKey(new KeyTag(settings).show("3", Theme::warning), "steps into a cell");
        addKey(new KeyTag(settings).show("▢", Theme::danger), "gave up");
        addKey(new KeyTag(settings).show("✗", Theme::danger), "no win from here on");
        getChildren()
                .addAll(
                        Layouts.row(
                                count,
                                button(ActionId.OPEN_RECORDS, "Open…"),
                                button(ActionId.PASTE_RECORDS, "Paste"),
                                button(ActionId.CLOSE_RECORDS, "Close")),
                        scroll);
        parentProperty().addListener((property, old, parent) -> records.setShown(parent != null));
        new Redraw(() -> {
                    if (getParent() != null) {
                        update();
                    }
                })
                .after(records.changed());
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void update() {
        count.setText(records.count() == 0 ? "No records" : Phrases.count(records.count(), "record"));
        List<?> subject =
                List.of(cards.subject(), records.count(), records.byKey().isEmpty() && records.isReplaying());
        if (!subject.equals(shown) || !Identity.same(shownLevels, records.byKey())) {
            shown = subject;
            shownLevels = records.byKey();
            attemptTexts.clear();
            content.getChildren().setAll(records.count() == 0 ? emptyState() : report());
        }
        attemptTexts.forEach(Runnable::run);
    }

    private List<Node> emptyState() {
        return List.of(
                Labels.hint(
                        "Give testers a web page to play on. Open the records that they send back, and see here who won, where they gave up, and the wins that you did not mean."),
                button(ActionId.SHARE, "Share for playtesting…"));
    }

    private List<Node> report() {
        LevelPlays here = records.byKey().get(work.now().key());
        Map<Boolean, List<Map.Entry<Integer, LevelPlays>>> others = records.byKey().entrySet().stream()
                .filter(level -> level.getKey() != work.now().key())
                .collect(Collectors.partitioningBy(
                        level -> level.getValue().judged().findings().isEmpty()));
        List<Node> parts = new ArrayList<>();
        if (here != null && !here.judged().findings().isEmpty()) {
            parts.add(new GrowingList<>(
                    here.judged().findings(),
                    2,
                    finding -> cards.of(finding, Escapes.line(PlaytestText.who(here, finding)) + ": ")));
        }
        addLevels(parts, "FINDINGS IN OTHER LEVELS", others.getOrDefault(false, List.of()));
        if (here == null) {
            parts.add(Labels.hint(records.isReplaying() ? "Replaying…" : "No record has played this level."));
        } else {
            parts.add(Styles.named(
                    Labels.paragraph(Phrases.capital(PlaytestText.of(here)), "strong"), "playtest-summary", "Summary"));
            Layouts.show(key, !here.heat().isEmpty());
            parts.addAll(List.of(key, new GrowingList<>(here.testers(), 20, this::tester)));
        }
        addLevels(parts, "OTHER LEVELS", others.getOrDefault(true, List.of()));
        parts.add(new GrowingList<>(
                records.remarks(), 3, remark -> Labels.paragraph("⚠ " + Escapes.line(remark), "muted", "small")));
        return parts;
    }

    private void addLevels(List<Node> parts, String heading, List<Map.Entry<Integer, LevelPlays>> levels) {
        if (!levels.isEmpty()) {
            parts.addAll(List.of(
                    Labels.heading(heading),
                    new GrowingList<>(levels, 12, level -> levelButton(level.getKey(), level.getValue()))));
        }
    }

    private Node levelButton(int levelKey, LevelPlays level) {
        int findings = level.judged().findings().size();
        String text = (findings > 0 ? "⚠ " : "") + Escapes.line(WordText.quote(Phrases.name(level.fixture()))) + ": "
                + (findings > 0 ? Phrases.count(findings, "finding") + ", " : "") + PlaytestText.tally(level);
        return line(Labels.paragraph(text, "small"), Feather.ARROW_RIGHT, "played-level", () -> {
            work.playtest().setPlaying(false);
            work.document()
                    .look(now -> now.keys().contains(levelKey)
                            ? now.showing(now.keys().indexOf(levelKey))
                            : now);
            scroll.setVvalue(0);
        });
    }

    private Node tester(TesterPlay tester) {
        VBox card = Styles.styled(
                new VBox(Labels.paragraph(Escapes.line(tester.tester()) + " " + PlaytestText.of(tester))),
                "finding",
                "tester");
        if (!tester.comment().isEmpty()) {
            card.getChildren().add(Labels.paragraph("“" + Escapes.lines(tester.comment()) + "”", "strong"));
        }
        card.getChildren().add(new GrowingList<>(tester.attempts(), 6, attempt -> attemptButton(tester, attempt)));
        return card;
    }

    private Node attemptButton(TesterPlay tester, PlayedAttempt attempt) {
        Label text = Labels.paragraph("", "small");
        Runnable update = () -> text.setText(attempt.number() + ". "
                + PlaytestText.of(tester, attempt, records.outlook(attempt).orElse(null)));
        update.run();
        attemptTexts.add(update);
        Button button = line(text, Feather.PLAY, "attempt", () -> cards.open(attempt.route()));
        Tooltips.tip(button, () -> "Open this attempt on the timeline");
        return button;
    }

    private static Button line(Label text, Feather icon, String style, Runnable work) {
        Button button = Styles.styled(
                new CardButton(Layouts.row(Layouts.grow(text), Labels.icon(icon)), work), "line-card", style);
        button.accessibleTextProperty().bind(text.textProperty());
        return button;
    }

    private Button button(ActionId act, String text) {
        return Styles.styled(actions.button(act, text), "fix");
    }

    private void addKey(KeyTag tag, String meaning) {
        Label label = Labels.label(meaning, "small");
        label.setGraphic(tag);
        key.getChildren().add(label);
    }
}
