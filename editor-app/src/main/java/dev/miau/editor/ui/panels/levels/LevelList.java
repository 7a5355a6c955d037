package dev.miau.editor.ui.panels.levels;

import dev.miau.editor.model.analysis.CheckSummary;
import dev.miau.editor.model.analysis.LevelVerdict;
import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.edits.WorldEdits;
import dev.miau.editor.model.overview.LevelSearch;
import dev.miau.editor.model.query.LevelState;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Escapes;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.Scrolling;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.StatusLabels;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.TextFields;
import dev.miau.editor.ui.controls.Thumbnails;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.editor.ui.input.HostEnvironment;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The levels of the world, each with its picture and its state. Dragging a row moves the level. */
public final class LevelList extends VBox {
    private static final int SCROLL_BAR = 12;
    private static final int PICTURE_WIDTH = 46;
    private static final int PICTURE_HEIGHT = 30;

    private final Workspace work;
    private final LevelSearch search;
    private final SearchServices searches;
    private final Label tally = Labels.paragraph("", "state", "small");
    private final HostEnvironment host;
    private final ListView<Integer> list =
            Layouts.grow(Styles.named(Styles.styled(new ListView<>(), "levels"), "levels", "Levels"));
    private final Set<LevelCell> cells = Collections.newSetFromMap(new WeakHashMap<>());
    private final Redraw redraw = new Redraw(this::showCells);
    private final Thumbnails thumbnails;
    private Document.@Nullable Gesture dragging;
    private boolean updating;
    private @Nullable List<Integer> keys;

    /** The place in the file of each row. */
    private int[] places = {};

    public LevelList(
            Workspace work,
            LevelSearch search,
            SearchServices searches,
            ActionRegistry actions,
            Settings settings,
            HostEnvironment host) {
        this.work = work;
        this.searches = searches;
        this.host = host;
        this.search = search;
        thumbnails = new Thumbnails(work, settings, PICTURE_WIDTH, PICTURE_HEIGHT, redraw::start);
        list.setPlaceholder(Labels.hint("No level matches."));
        tally.setId("level-tally");
        Styles.styled(this, "panel");

        list.setPrefHeight(60);
        list.setCellFactory(view -> new LevelCell());
        list.getSelectionModel().selectedIndexProperty().addListener((property, old, index) -> {
            if (!updating && index.intValue() >= 0) {
                work.document().look(now -> now.showing(places[index.intValue()]));
            }
        });
        list.setOnContextMenuRequested(event -> {
            if (list.getContextMenu() == null) {
                list.setContextMenu(new ContextMenu(Stream.of(
                                ActionId.RENAME_LEVEL,
                                ActionId.DUPLICATE_LEVEL,
                                ActionId.COPY_LEVELS,
                                ActionId.PASTE_LEVELS,
                                ActionId.LEVEL_UP,
                                ActionId.LEVEL_DOWN,
                                ActionId.MOVE_LEVELS,
                                ActionId.SEND_LEVELS,
                                ActionId.DELETE_LEVEL)
                        .map(actions::item)
                        .toArray(MenuItem[]::new)));
                list.getContextMenu().show(list, event.getScreenX(), event.getScreenY());
                event.consume();
            }
        });
        list.setOnMouseDragged(this::drag);
        list.setOnMouseReleased(event -> dragging = null);
        list.setOnMouseClicked(event -> {
            if (host.button(event) == MouseButton.PRIMARY) {
                actions.run(event.getClickCount() == 2 ? ActionId.RENAME_LEVEL : ActionId.GO_TO_BOARD);
            }
        });
        getChildren()
                .addAll(
                        Styles.styled(
                                Layouts.row(
                                        filter(actions),
                                        Styles.styled(actions.button(ActionId.ADD_LEVEL, Feather.PLUS), "flat"),
                                        Styles.styled(actions.button(ActionId.DUPLICATE_LEVEL, Feather.COPY), "flat"),
                                        Styles.styled(actions.button(ActionId.DELETE_LEVEL, Feather.TRASH_2), "flat")),
                                "tight"),
                        tally,
                        list);
        search.changed().listen(() -> {
            keys = null;
            update();
        });
        work.document().changed().follow(this::update);

        redraw.after(
                work.document().changed(),
                work.checks().changed(),
                work.comparison().changed(),
                searches.reviews().changed());
        settings.onLookChange(redraw::start);
    }

    private TextField filter(ActionRegistry actions) {
        TextField field = Layouts.grow(TextFields.query("level-filter", "Find levels", search));
        Tooltips.tip(
                field,
                () -> "Find levels by id, title, notes, word or rule: SINK, ROCK IS PUSH, state:draft, depends:stack");
        field.setOnAction(event -> {
            if (list.getSelectionModel().isEmpty()) {
                list.getSelectionModel().selectFirst();
            }
            actions.run(ActionId.GO_TO_BOARD);
        });
        actions.on(ActionId.FIND_LEVELS, () -> {
            field.requestFocus();
            field.selectAll();
        });
        return field;
    }

    private void update() {
        Snapshot now = work.now();
        updating = true;
        if (!Identity.same(now.keys(), keys)) {
            keys = now.keys();
            List<Integer> found = search.keys();
            Set<Integer> listed = new HashSet<>(found);
            places = IntStream.range(0, now.keys().size())
                    .filter(place -> listed.contains(now.keys().get(place)))
                    .toArray();
            if (!list.getItems().equals(found)) {
                list.getSelectionModel().clearSelection();
                list.getItems().setAll(found);
            }
            boolean wrong = !search.mistake().isEmpty();
            Layouts.show(tally, wrong || search.isActive());
            Styles.state(tally, "bad", wrong);
            tally.setText(wrong ? Escapes.line(search.mistake()) : search.tally());
        }
        int row = Arrays.binarySearch(places, now.index());
        if (row < 0) {
            list.getSelectionModel().clearSelection();
        } else if (list.getSelectionModel().getSelectedIndex() != row) {
            list.getSelectionModel().select(row);
            Scrolling.reveal(list, row);
        }
        updating = false;
    }

    private void showCells() {
        Map<Integer, Level> inSight = new HashMap<>();
        for (LevelCell cell : List.copyOf(cells)) {
            cell.show().ifPresent(fixture -> inSight.put(cell.getItem(), fixture.level()));
        }
        thumbnails.want(inSight);
    }

    private void drag(MouseEvent event) {
        Node over = event.getPickResult().getIntersectedNode();
        while (over != null && !(over instanceof LevelCell)) {
            over = over.getParent();
        }
        if (over instanceof LevelCell cell
                && host.button(event) == MouseButton.PRIMARY
                && !(event.getTarget() instanceof ScrollBar)
                && !cell.isEmpty()
                && !list.getSelectionModel().isEmpty()
                && places[cell.getIndex()] != work.now().index()) {
            int place = places[cell.getIndex()];
            dragging = dragging == null ? work.document().begin("Move the level") : dragging;
            dragging.update(base -> WorldEdits.move(base, place));
        }
    }

    private final class LevelCell extends ListCell<Integer> {
        private final ImageView picture = new ImageView();
        private final Label name = Labels.label("");
        private final Label id = Labels.label("", "muted", "small");
        private final Label route = Layouts.rigid(Labels.label("", "state", "small"));
        private final Label proven = Layouts.rigid(Labels.label("proven", "state", "small"));
        private final Label edited = Layouts.rigid(Labels.label("", "edited"));
        private final Label state = Labels.label("", "state", "small");
        private final Label verdict = Labels.label("", "state", "small");
        private final HBox idLine = Layouts.row(Layouts.grow(id), proven);
        private final HBox content = Layouts.row(
                picture,
                Layouts.grow(Styles.styled(
                        new VBox(Layouts.row(Layouts.grow(name), edited, route), idLine, state, verdict),
                        "level-text")));

        LevelCell() {
            cells.add(this);
            setPrefWidth(0);
            state.setWrapText(true);
            verdict.setWrapText(true);
            Styles.state(proven, "good", true);
            picture.setFitWidth(PICTURE_WIDTH);
            picture.setFitHeight(PICTURE_HEIGHT);
            Tooltips.tip(this, () -> Objects.requireNonNullElse(getAccessibleText(), ""));
        }

        /** A long state takes a second line. */
        @Override
        protected double computePrefHeight(double width) {
            double insets = snappedTopInset() + snappedBottomInset();
            return insets
                    + Math.max(
                            PICTURE_HEIGHT,
                            isEmpty()
                                    ? 0
                                    : content.prefHeight(
                                            list.getWidth() - SCROLL_BAR - snappedLeftInset() - snappedRightInset()));
        }

        @Override
        protected void updateItem(@Nullable Integer key, boolean empty) {
            super.updateItem(key, empty);
            show();
            redraw.start();
        }

        Optional<Fixture> show() {
            Snapshot now = work.now();
            if (isEmpty()
                    || getIndex() < 0
                    || getIndex() >= places.length
                    || places[getIndex()] >= now.keys().size()) {
                setGraphic(null);
                setAccessibleText(null);
                return Optional.empty();
            }
            Fixture fixture = now.world().fixtures().get(places[getIndex()]);
            setGraphic(content);
            name.setText(Escapes.line(Phrases.name(fixture).replace('\n', ' ')));
            picture.setImage(thumbnails.of(getItem()).orElse(null));
            id.setText(Escapes.line(fixture.id()));
            Layouts.show(idLine, !Phrases.name(fixture).equals(fixture.id()));
            Optional<LevelVerdict> wins = searches.reviews().verdict(places[getIndex()]);
            showState(work.checks().latest(getItem()).orElse(null), wins);
            StatusLabels.showEdited(edited, work.comparison().mark(getItem()));
            setAccessibleText(name.getText() + " (" + id.getText() + (edited.isVisible() ? ", " + edited.getText() : "")
                    + "): " + state.getText() + (wins.isPresent() ? "; " + verdict.getText() : ""));
            return Optional.of(fixture);
        }

        /** What is well gets a word at the end of a line. Only trouble takes a line of its own. */
        private void showState(@Nullable CheckSummary check, Optional<LevelVerdict> wins) {
            LevelState fares = check == null ? null : check.profile().state();
            String moves = check == null ? null : check.fixture().expected().route();
            StatusLabels.showCheckSummary(state, check);
            Layouts.show(state, fares != null && fares.fails());
            route.setText(
                    fares == LevelState.DRAFT
                            ? "draft"
                            : fares == LevelState.HOLDS && moves != null
                                    ? "✓ " + (moves.isEmpty() ? "pinned" : Phrases.number(moves.length()))
                                    : "");
            Styles.state(route, "good", fares == LevelState.HOLDS);
            StatusLabels.showVerdict(verdict, wins);
            Layouts.show(
                    verdict,
                    wins.filter(it -> it.isTrouble() || !idLine.isVisible()).isPresent());
            Layouts.show(
                    proven,
                    wins.filter(it -> it.grade() == LevelVerdict.Grade.PROVEN).isPresent());
        }
    }
}
