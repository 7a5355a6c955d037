package dev.miau.editor.ui.panels.levels;

import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.edits.WorldEdits;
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
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.editor.ui.input.HostEnvironment;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollBar;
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

    private final Workspace work;
    private final SearchServices searches;
    private final HostEnvironment host;
    private final ListView<Integer> list =
            Layouts.grow(Styles.named(Styles.styled(new ListView<>(), "levels"), "levels", "Levels"));
    private final Set<LevelCell> cells = Collections.newSetFromMap(new WeakHashMap<>());
    private final Redraw redraw = new Redraw(this::showCells);
    private final Thumbnails thumbnails;
    private Document.@Nullable Gesture dragging;
    private boolean updating;

    public LevelList(
            Workspace work, SearchServices searches, ActionRegistry actions, Settings settings, HostEnvironment host) {
        this.work = work;
        this.searches = searches;
        this.host = host;
        thumbnails = new Thumbnails(work, settings, redraw::start);
        Styles.styled(this, "panel");

        list.setPrefHeight(60);
        list.setCellFactory(view -> new LevelCell());
        list.getSelectionModel().selectedIndexProperty().addListener((property, old, index) -> {
            if (!updating && index.intValue() >= 0) {
                work.document().look(now -> now.showing(index.intValue()));
            }
        });
        list.setOnContextMenuRequested(event -> {
            if (list.getContextMenu() == null) {
                list.setContextMenu(new ContextMenu(Stream.of(
                                ActionId.RENAME_LEVEL,
                                ActionId.DUPLICATE_LEVEL,
                                ActionId.LEVEL_UP,
                                ActionId.LEVEL_DOWN,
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
                                        Labels.heading("LEVELS"),
                                        Layouts.spacer(),
                                        Styles.styled(actions.button(ActionId.ADD_LEVEL, Feather.PLUS), "flat"),
                                        Styles.styled(actions.button(ActionId.DUPLICATE_LEVEL, Feather.COPY), "flat"),
                                        Styles.styled(actions.button(ActionId.DELETE_LEVEL, Feather.TRASH_2), "flat")),
                                "tight"),
                        list);
        work.document().changed().follow(this::update);

        redraw.after(
                work.document().changed(),
                work.checks().changed(),
                searches.reviews().changed());
        settings.onLookChange(redraw::start);
    }

    private void update() {
        Snapshot now = work.now();
        updating = true;
        if (!Identity.same(now.keys(), list.getUserData())) {
            list.setUserData(now.keys());
            list.getItems().setAll(now.keys());
        }
        if (list.getSelectionModel().getSelectedIndex() != now.index()) {
            list.getSelectionModel().select(now.index());
            Scrolling.reveal(list, now.index());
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
                && cell.getIndex() != work.now().index()) {
            dragging = dragging == null ? work.document().begin("Move the level") : dragging;
            dragging.update(base -> WorldEdits.move(base, cell.getIndex()));
        }
    }

    private final class LevelCell extends ListCell<Integer> {
        private final ImageView picture = new ImageView();
        private final Label name = Labels.label("");
        private final Label state = Labels.label("", "state", "small");
        private final Label verdict = Labels.label("", "state", "small");
        private final HBox content =
                Layouts.row(picture, Layouts.grow(Styles.styled(new VBox(name, state, verdict), "level-text")));

        LevelCell() {
            cells.add(this);
            setPrefWidth(0);
            state.setWrapText(true);
            verdict.setWrapText(true);
            picture.setFitWidth(Thumbnails.WIDTH);
            picture.setFitHeight(Thumbnails.HEIGHT);
            Tooltips.tip(this, () -> Objects.requireNonNullElse(getAccessibleText(), ""));
        }

        /** A long state takes a second line. */
        @Override
        protected double computePrefHeight(double width) {
            double insets = snappedTopInset() + snappedBottomInset();
            return insets
                    + Math.max(
                            Thumbnails.HEIGHT,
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
            if (isEmpty() || getIndex() < 0 || getIndex() >= now.keys().size()) {
                setGraphic(null);
                setAccessibleText(null);
                return Optional.empty();
            }
            Fixture fixture = now.world().fixtures().get(getIndex());
            setGraphic(content);
            name.setText(Escapes.line(Phrases.name(fixture).replace('\n', ' ')));
            picture.setImage(thumbnails.of(getItem()).orElse(null));
            StatusLabels.showCheckSummary(state, work.checks().latest(getItem()).orElse(null));
            StatusLabels.showVerdict(verdict, searches.reviews().verdict(getIndex()));
            setAccessibleText(name.getText() + " (" + Escapes.line(fixture.id()) + "): " + state.getText()
                    + (verdict.isVisible() ? "; " + verdict.getText() : ""));
            return Optional.of(fixture);
        }
    }
}
