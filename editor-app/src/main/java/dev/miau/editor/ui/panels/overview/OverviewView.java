package dev.miau.editor.ui.panels.overview;

import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.overview.LevelColumn;
import dev.miau.editor.model.overview.LevelSearch;
import dev.miau.editor.model.overview.Overview;
import dev.miau.editor.model.query.Dependency;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Escapes;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.TextFields;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.editor.ui.input.HostEnvironment;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The whole world at once: a search, the levels as thumbnails or a table, and what can be done with several of them. */
public final class OverviewView extends VBox {
    private static final String EXAMPLES =
            "SINK  ·  ROCK IS PUSH  ·  * IS WIN  ·  state:draft  ·  depends:stack  ·  title:beach  ·  SINK OR DEFEAT  ·  -ROCK";

    private final Workspace work;
    private final Overview overview;

    private final ActionRegistry actions;
    private final Settings settings;
    private final TextField query;
    private final LevelsView table;
    private final LevelsView grid;
    private final StackPane area =
            Layouts.grow(Styles.named(Styles.styled(new StackPane(), "overview-levels"), "overview-levels", "Levels"));
    private final Label nothing = Labels.hint("");
    private final Label mistake = Labels.paragraph("", "state");
    private final Label tally = Layouts.grow(Labels.label("", "muted"));
    private final MenuButton sort = Layouts.rigid(Styles.named(new MenuButton(), "overview-sort", "Sort by"));
    private final ToggleButton asTable = Styles.named(new ToggleButton("Table"), "as-table", "Show a table");
    private final ToggleButton asTiles =
            Styles.named(new ToggleButton("Thumbnails"), "as-thumbnails", "Show thumbnails");
    private final Button applySort;
    private final Button checkLevels;

    private final Redraw redraw = new Redraw(this::update);
    private List<Integer> listed = List.of();
    private @Nullable LevelsView lastShown;
    private String arrangement = "";
    private int revealed;
    private int moved;

    public OverviewView(
            Workspace work,
            Overview overview,
            SearchServices searches,
            ActionRegistry actions,
            Settings settings,
            HostEnvironment host) {
        this.work = work;
        this.overview = overview;
        this.actions = actions;
        this.settings = settings;

        query = Layouts.grow(TextFields.query(
                "overview-query",
                "Find levels by id, title, notes, word or rule: SINK, ROCK IS PUSH…",
                overview.search()));
        table = new LevelTable(work, overview);
        grid = new LevelGrid(work, overview, settings);
        applySort = actions.button(ActionId.APPLY_SORT, "Apply to the file");
        checkLevels = actions.button(ActionId.CHECK_LEVELS, "");

        Styles.named(Styles.styled(this, "panel", "overview"), "overview-view", "Overview");
        mistake.setId("overview-mistake");
        Styles.state(mistake, "bad", true);
        tally.setId("overview-tally");
        nothing.setId("overview-empty");
        nothing.setMouseTransparent(true);
        setUpArea(host);
        getChildren().addAll(topBar(), mistake, area, new CheckProgress(searches.batchCheck()), bottomBar());
        redraw.after(
                overview.changed(),
                work.document().changed(),
                work.checks().changed(),
                work.comparison().changed(),
                searches.reviews().changed());
        settings.onLookChange(redraw::start);
        settings.overviewAsTable.addListener((property, old, now) -> redraw.start());
    }

    public void focusLevels() {
        area.requestFocus();
    }

    public void focusSearch() {
        query.requestFocus();
        query.selectAll();
    }

    private LevelsView view() {
        return settings.overviewAsTable.get() ? table : grid;
    }

    private void setUpArea(HostEnvironment host) {
        // With no size of its own, each layout would have the rows measured again.
        area.setMinSize(0, 0);
        area.setPrefSize(0, 0);
        area.setFocusTraversable(true);
        area.setAccessibleRole(AccessibleRole.LIST_VIEW);
        for (LevelsView each : List.of(table, grid)) {
            each.control().setFocusTraversable(false);
            each.control().setMinSize(0, 0);
            each.control().setPrefSize(0, 0);
            each.control().focusedProperty().addListener((property, old, focused) -> {
                if (focused) {
                    Platform.runLater(this::focusLevels);
                }
            });
            area.getChildren().add(each.control());
        }
        area.getChildren().add(nothing);
        new OverviewInput(work, overview, host, area, this::view);
        area.setOnKeyTyped(event -> {
            String letter = event.getCharacter();
            if (!event.isShortcutDown() && !letter.isBlank() && !Character.isISOControl(letter.charAt(0))) {
                query.requestFocus();
                query.setText(letter);
                query.end();
            }
        });
        ContextMenu menu = new ContextMenu(Stream.of(
                        ActionId.CUT,
                        ActionId.COPY_LEVELS,
                        ActionId.PASTE_LEVELS,
                        ActionId.DUPLICATE_LEVEL,
                        ActionId.DELETE_LEVEL,
                        ActionId.LEVEL_UP,
                        ActionId.LEVEL_DOWN,
                        ActionId.MOVE_LEVELS,
                        ActionId.SEND_LEVELS,
                        ActionId.EXPORT,
                        ActionId.CHECK_LEVELS)
                .map(actions::item)
                .toArray(MenuItem[]::new));
        area.setOnContextMenuRequested(
                event -> menu.show(getScene().getWindow(), event.getScreenX(), event.getScreenY()));
    }

    private HBox topBar() {
        query.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.DOWN) {
                focusLevels();
                if (overview.targetCount() == 0) {
                    overview.step(0, false);
                }
            }
        });
        Tooltips.tip(query, () -> EXAMPLES);
        for (LevelColumn column : LevelColumn.values()) {
            MenuItem item = new MenuItem(sortName(column));
            item.setOnAction(event -> overview.sortBy(column, overview.column() == column && !overview.isDescending()));
            sort.getItems().add(item);
        }
        Tooltips.tip(sort, () -> "Choose the same again to turn the order round");
        Node views = Buttons.choice(asTiles, asTable);
        asTable.setSelected(settings.overviewAsTable.get());
        asTable.selectedProperty().addListener((property, old, on) -> settings.overviewAsTable.set(on));
        MenuButton filters = filters();
        Stream.of(asTable, asTiles, sort, filters).forEach(control -> {
            control.setFocusTraversable(false);
            control.addEventHandler(ActionEvent.ACTION, event -> focusLevels());
        });
        Stream.of(sort, filters).forEach(menu -> menu.setOnHidden(event -> focusLevels()));
        return Layouts.row(query, filters, sort, applySort, views);
    }

    /** Each adds its term to the query, which also shows how to write it. */
    private MenuButton filters() {
        MenuButton menu = Layouts.rigid(Styles.named(new MenuButton("Filter"), "overview-filters", "Filter"));
        BiConsumer<String, String> add = (name, term) -> {
            MenuItem item = new MenuItem(name);
            item.setOnAction(event -> query.setText((query.getText().strip() + " " + term).strip()));
            menu.getItems().add(item);
        };
        add.accept("Levels that fail verify", "state:failed");
        add.accept("Levels whose route holds", "state:holds");
        add.accept("Drafts", "state:draft");
        menu.getItems().add(new SeparatorMenuItem());
        for (Dependency dependency : Dependency.values()) {
            add.accept(
                    "Depends on " + (dependency == Dependency.STACK ? "a " : "") + dependency.label(),
                    "depends:" + dependency.id());
        }
        return menu;
    }

    private HBox bottomBar() {
        return Layouts.row(
                tally,
                checkLevels,
                Styles.styled(
                        Layouts.row(
                                actions.button(ActionId.COPY_LEVELS, "Copy"),
                                actions.button(ActionId.PASTE_LEVELS, "Paste"),
                                actions.button(ActionId.DUPLICATE_LEVEL, "Duplicate"),
                                actions.button(ActionId.DELETE_LEVEL, "Delete")),
                        "tight"),
                Styles.styled(
                        Layouts.row(
                                actions.button(ActionId.IMPORT_LEVELS, "Import…"),
                                actions.button(ActionId.EXPORT, "Export…"),
                                actions.button(ActionId.SEND_LEVELS, "Move to world…")),
                        "tight"));
    }

    private void update() {
        if (!overview.isOpen()) {
            revealed = 0;
            return;
        }
        LevelsView shown = view();
        LevelSearch search = overview.search();
        boolean switched = !shown.equals(lastShown);
        lastShown = shown;
        if (switched || !Identity.same(listed, overview.listed())) {
            listed = overview.listed();
            for (LevelsView each : List.of(table, grid)) {
                Layouts.show(each.control(), each.equals(shown));
            }
            shown.items().setAll(listed);
        }
        shown.redraw();
        (settings.overviewAsTable.get() ? asTable : asTiles).setSelected(true);
        sort.setText(
                overview.isSorted()
                        ? sortName(overview.column()) + (overview.isDescending() ? " ↓" : " ↑")
                        : sortName(LevelColumn.PLACE));
        Layouts.show(applySort, overview.isSorted());
        checkLevels.setText(actions.label(ActionId.CHECK_LEVELS));
        mistake.setText(Escapes.line(search.mistake()));
        Layouts.show(mistake, !search.mistake().isEmpty());
        nothing.setText(
                "No level matches. Capitals are words, and a level must match every term. For example:\n" + EXAMPLES);
        nothing.setVisible(listed.isEmpty());
        tally.setText(search.tally() + " · " + Phrases.number(overview.targetCount()) + " selected");
        scroll(shown, switched);
    }

    /** A new query or order starts at its top. Otherwise the view follows the level on show, and is left alone between times. */
    private void scroll(LevelsView shown, boolean switched) {
        String wanted = overview.search().isOutdated()
                ? arrangement
                : overview.column() + " " + overview.isDescending() + " "
                        + overview.search().text();
        int key = work.now().key();
        if (switched || revealed != key || (moved != work.now().index() && !overview.isSorted())) {
            reveal(shown, Math.max(0, listed.indexOf(key)));
        } else if (!wanted.equals(arrangement)) {
            reveal(shown, 0);
        }
        arrangement = wanted;
        revealed = key;
        moved = work.now().index();
    }

    private void reveal(LevelsView shown, int index) {
        // New rows have no place until they are styled and laid out.
        getScene().getRoot().applyCss();
        getScene().getRoot().layout();
        shown.flow().ifPresent(flow -> flow.scrollTo(index / shown.columns()));
    }

    private static String sortName(LevelColumn column) {
        return column == LevelColumn.PLACE ? "File order" : column.label();
    }
}
