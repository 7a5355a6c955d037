package dev.miau.editor.ui.panels.inspector;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.playtest.PlayCursor;
import dev.miau.editor.model.playtest.RouteTimeline;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.EventText;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.WrappingCell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Replay;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** All that happens to one thing along the route. A click goes to that turn. */
final class ThingHistory extends VBox {
    private static final int ROW_HEIGHT = 50;
    private static final int MOST_ROWS_IN_SIGHT = 4;

    private record Entry(int turn, Event event) {}

    private final Workspace work;
    private final Workers.Lane lane;
    private final Label title = Labels.label("", "strong");
    private final ListView<Entry> list =
            Styles.named(Styles.styled(new ListView<>(), "lines"), "history", "History of the thing");
    private @Nullable String id;
    private List<?> asked = List.of();

    ThingHistory(Workspace work) {
        this.work = work;
        lane = work.workers().lane("history");
        setSpacing(4);

        list.setPlaceholder(Labels.label("Nothing happens to it on this route.", "muted", "small"));
        list.setCellFactory(view -> new EntryCell());
        getChildren().addAll(title, list);
    }

    void follow(@Nullable String thingId) {
        id = thingId;
        update();
    }

    void update() {
        RouteTimeline timeline =
                work.playtest().shown().map(PlayCursor::timeline).orElse(null);
        String wanted = id;
        getChildren().forEach(child -> Layouts.show(child, wanted != null));
        if (timeline == null || wanted == null) {
            return;
        }
        List<?> question = List.of(timeline, timeline.revision(), wanted);
        if (!question.equals(asked)) {
            asked = question;
            Route route = new Route(timeline.moves().subList(0, timeline.length()));
            Level level = timeline.level();
            lane.run(() -> collect(level, route, wanted), entries -> {
                title.setText("History of " + wanted);
                list.getItems().setAll(entries);
                list.setPrefHeight(Math.max(1, Math.min(MOST_ROWS_IN_SIGHT, entries.size())) * ROW_HEIGHT + 4);
            });
        }
    }

    /** Pushing and being pushed would bury the rest, so a move is listed only for the thing that moves. */
    private static List<Entry> collect(Level level, Route route, String id) {
        List<Entry> entries = new ArrayList<>();
        Replay.of(level, route, turn -> {
            Workers.checkCancelled();
            for (Event event : turn.events()) {
                if (event instanceof Event.Moved moved
                        ? moved.id().equals(id)
                        : EventText.things(event).contains(id)) {
                    entries.add(new Entry(turn.after().turn(), event));
                }
            }
        });
        return entries;
    }

    private final class EntryCell extends WrappingCell<Entry> {
        EntryCell() {

            setOnMouseClicked(event -> {
                if (getItem() != null) {
                    work.playtest().seek(getItem().turn());
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setText(entry == null ? null : entry.turn() + ". " + EventText.of(entry.event()));
        }
    }
}
