package dev.miau.editor.ui.panels.overview;

import dev.miau.editor.model.analysis.LevelReview;
import dev.miau.editor.model.analysis.LevelVerdict;
import dev.miau.editor.model.overview.LevelColumn;
import dev.miau.editor.model.overview.LevelRow;
import dev.miau.editor.model.overview.Overview;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.StatusLabels;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Thumbnails;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.engine.level.Level;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import javafx.collections.ObservableList;
import javafx.geometry.Insets;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.image.ImageView;
import javafx.scene.layout.VBox;
import org.controlsfx.control.GridCell;
import org.controlsfx.control.GridView;
import org.jspecify.annotations.Nullable;

/** The overview as thumbnails. */
final class LevelGrid implements LevelsView {
    private static final int PICTURE_WIDTH = 182;
    private static final int PICTURE_HEIGHT = 112;
    private static final int TILE_WIDTH = PICTURE_WIDTH + 16;
    private static final int TILE_HEIGHT = PICTURE_HEIGHT + 94;
    private static final int GAP = 3;

    /** What GridView keeps free for its scroll bar. */
    private static final int SCROLL_BAR = 18;

    private final Workspace work;
    private final Overview overview;
    private final GridView<Integer> grid = Styles.named(new GridView<>(), "overview-grid", "Levels");
    private final Set<Tile> tiles = Collections.newSetFromMap(new WeakHashMap<>());
    private final Redraw redraw = new Redraw(this::redraw);
    private final Thumbnails thumbnails;

    LevelGrid(Workspace work, Overview overview, Settings settings) {
        this.work = work;
        this.overview = overview;
        thumbnails = new Thumbnails(work, settings, PICTURE_WIDTH, PICTURE_HEIGHT, redraw::start);
        grid.setCellWidth(TILE_WIDTH);
        grid.setCellHeight(TILE_HEIGHT);
        grid.setHorizontalCellSpacing(GAP);
        grid.setVerticalCellSpacing(GAP);
        grid.setCellFactory(any -> new Tile());
        // GridView does not tell its flow that all rows are alike, and the flow would build spare rows to measure.
        grid.skinProperty().addListener((property, old, skin) -> {
            if (grid.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                flow.setFixedCellSize(TILE_HEIGHT + 2 * GAP);
            }
        });
    }

    @Override
    public Control control() {
        return grid;
    }

    @Override
    public ObservableList<Integer> items() {
        return grid.getItems();
    }

    @Override
    public int columns() {
        return Math.max(1, (int) ((grid.getWidth() - SCROLL_BAR) / (TILE_WIDTH + 2 * GAP)));
    }

    @Override
    public void redraw() {
        Map<Integer, Level> inSight = new HashMap<>();
        for (Tile tile : List.copyOf(tiles)) {
            if (tile.getScene() != null && tile.getParent().isVisible()) {
                tile.show()
                        .ifPresent(row -> inSight.put(row.key(), row.fixture().level()));
            }
        }
        thumbnails.want(inSight);
    }

    private final class Tile extends GridCell<Integer> {
        private final ImageView picture = new ImageView();
        private final Label name = Labels.label("", "strong");
        private final Label edited = Layouts.rigid(Labels.label("", "edited"));
        private final Label place = Layouts.rigid(Labels.label("", "muted", "small"));
        private final Label id = Labels.label("", "muted", "small");
        private final Label size = Layouts.rigid(Labels.label("", "muted", "small"));
        private final Label state = Labels.label("", "state", "small");
        private final Label verdict = Labels.label("", "state", "small");
        private final VBox content = Styles.styled(
                new VBox(
                        picture,
                        Layouts.row(Layouts.grow(name), edited, place),
                        Layouts.row(Layouts.grow(id), size),
                        state,
                        verdict),
                "tile");

        Tile() {
            tiles.add(this);
            picture.setFitWidth(PICTURE_WIDTH);
            picture.setFitHeight(PICTURE_HEIGHT);
            content.setMaxWidth(PICTURE_WIDTH);
            verdict.setWrapText(true);
            setGraphic(content);
            VBox.setMargin(picture, new Insets(0, 0, 4, 0));
            Tooltips.tip(this, () -> row().map(LevelFacts::details).orElse(""));
        }

        @Override
        protected void updateItem(@Nullable Integer key, boolean empty) {
            super.updateItem(key, empty);
            show();
            redraw.start();
        }

        Optional<LevelRow> show() {
            LevelCells.mark(this, work, overview);
            Optional<LevelRow> shown = row();
            content.setVisible(shown.isPresent());
            shown.ifPresent(row -> {
                picture.setImage(thumbnails.of(row.key()).orElse(null));
                name.setText(LevelFacts.line(Phrases.name(row.fixture())));
                LevelFacts.show(place, LevelColumn.PLACE, row);
                LevelFacts.show(id, LevelColumn.ID, row);
                LevelFacts.show(size, LevelColumn.SIZE, row);
                StatusLabels.showCheckSummary(state, row.check());
                StatusLabels.showEdited(edited, work.comparison().mark(row.key()));
                Optional<LevelVerdict> wins = Optional.ofNullable(row.review()).map(LevelReview::verdict);
                StatusLabels.show(
                        verdict,
                        wins.map(LevelVerdict::grade).orElse(LevelVerdict.Grade.OPEN),
                        wins.map(LevelVerdict::text).orElse(""));
            });
            return shown;
        }

        private Optional<LevelRow> row() {
            return Optional.ofNullable(isEmpty() ? null : getItem()).flatMap(overview::row);
        }
    }
}
