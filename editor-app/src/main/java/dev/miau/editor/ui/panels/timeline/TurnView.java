package dev.miau.editor.ui.panels.timeline;

import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.edits.ClaimChoices;
import dev.miau.editor.model.playtest.PlayCursor;
import dev.miau.editor.model.position.Position;
import dev.miau.editor.model.workspace.Highlight;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.EventText;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.ClaimButton;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.editor.ui.controls.WrappingCell;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Thing;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Phase;
import dev.miau.engine.play.Turn;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.rules.Span;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One turn from the inside: its six phases, and each event as a sentence with its cause. */
final class TurnView extends VBox {
    private final Workspace work;
    private final Map<Phase, ToggleButton> phases = new EnumMap<>(Phase.class);
    private final ListView<Event> events =
            Layouts.grow(Styles.named(Styles.styled(new ListView<>(), "lines"), "events", "Events of the turn"));
    private final Label empty = Labels.hint("");
    private final Label title = Layouts.rigid(Labels.label("", "muted"));
    private @Nullable PlayCursor shown;

    TurnView(Workspace work, SearchServices searches, Keymap keymap) {
        this.work = work;
        setSpacing(4);
        FlowPane header = Styles.styled(new FlowPane(title), "phases");
        for (Phase phase : Phase.values()) {
            ToggleButton button = Layouts.rigid(Styles.named(
                    new ToggleButton(),
                    "phase-" + name(phase).toLowerCase(Locale.ROOT),
                    "After the phase " + name(phase)));
            button.setFocusTraversable(false);
            button.setOnAction(event -> {
                button.setSelected(true);
                work.playtest().showPhase(phase);
            });
            Tooltips.tip(
                    button,
                    () -> "Show the board after " + name(phase) + "  ("
                            + keymap.mention(ActionId.PHASE_BACK) + " and "
                            + keymap.mention(ActionId.PHASE_FORWARD) + " step)");
            phases.put(phase, button);
            header.getChildren().add(button);
        }

        Button claim = ClaimButton.of(
                work,
                () -> ClaimChoices.of(
                        events.getSelectionModel().getSelectedItem(),
                        Objects.requireNonNull(Objects.requireNonNull(shown).last())));
        claim.setId("claim-event-button");
        Layouts.show(claim, false);
        header.getChildren().addAll(claim, new DeadEndLabel(work, searches));
        events.setPrefHeight(62);
        events.setPlaceholder(empty);
        events.setCellFactory(view -> new EventCell());
        events.getSelectionModel().selectedItemProperty().addListener((property, old, event) -> {
            Layouts.show(claim, event != null);
            if (event != null) {
                point(event);
            }
        });
        getChildren().addAll(events, header);
    }

    void show(PlayCursor playCursor) {
        if (Identity.same(playCursor, shown)) {
            return;
        }
        shown = playCursor;
        Turn turn = playCursor.last();
        List<Event> all = turn == null ? List.of() : turn.events();
        title.setText(turn == null ? "Start" : "Turn " + Phrases.number(playCursor.turn()));
        phases.forEach((phase, button) -> {
            long count = all.stream().filter(event -> event.phase() == phase).count();
            button.setText(name(phase) + (count == 0 ? "" : " " + Phrases.number(count)));
            button.setDisable(turn == null);
            button.setSelected(turn != null && phase == playCursor.phase());
            Styles.state(button, "quiet", count == 0);
        });
        events.getSelectionModel().clearSelection();
        events.getItems()
                .setAll(
                        playCursor.phase() == Phase.SETTLE
                                ? all
                                : all.stream()
                                        .filter(event -> event.phase() == playCursor.phase())
                                        .toList());
        // Movement comes first and is plain to see, so the list opens on what came of it.
        events.scrollTo(Math.max(
                0,
                (int) events.getItems().stream()
                                .filter(Event.Moved.class::isInstance)
                                .count()
                        - 1));
        empty.setText(
                turn == null
                        ? "The rules are read, and nothing else happens until the first move."
                        : "Nothing happens in this phase.");
    }

    /** Rings the event's things, where they were if they are gone, and lights its rules. */
    private void point(Event event) {
        Turn turn = Objects.requireNonNull(Objects.requireNonNull(shown).last());
        Set<String> ids = EventText.things(event);
        Set<Cell> cells = Position.after(turn, Phase.MOVE).level().things().stream()
                .filter(thing -> ids.contains(thing.id()))
                .map(Thing::cell)
                .collect(Collectors.toSet());
        Ledger now = work.position().ledger();
        List<Rule> rules = EventText.rules(event);
        Set<Span> spans = new LinkedHashSet<>();
        for (Rule rule : rules) {
            Stream.of(now, turn.before().ledger())
                    .filter(ledger -> ledger.holds(rule))
                    .findFirst()
                    .or(() -> Optional.of(Position.after(turn, Phase.READ).ledger()))
                    .ifPresent(ledger -> ledger.sentences(rule).forEach(sentence -> spans.add(sentence.span())));
        }
        work.highlighter()
                .reveal(new Highlight(
                        List.copyOf(spans), Highlight.of(rules, now).words(), cells, Set.copyOf(rules)));
    }

    private static String name(Phase phase) {
        return Phrases.capital(phase.name().toLowerCase(Locale.ROOT));
    }

    private static final class EventCell extends WrappingCell<Event> {
        private final Label phase = Labels.label("", "muted", "small");

        EventCell() {
            phase.setMinWidth(62);
        }

        @Override
        protected void updateItem(@Nullable Event event, boolean empty) {
            super.updateItem(event, empty);
            setText(event == null ? null : EventText.of(event));
            setGraphic(event == null ? null : phase);
            phase.setText(event == null ? "" : name(event.phase()));
        }
    }
}
