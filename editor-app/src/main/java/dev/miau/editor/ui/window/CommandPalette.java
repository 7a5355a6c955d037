package dev.miau.editor.ui.window;

import dev.miau.editor.model.edits.LevelSetEdits;
import dev.miau.editor.model.overview.LevelSearch;
import dev.miau.editor.model.overview.Overview;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Escapes;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.WordText;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Scrolling;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.TextFields;
import dev.miau.engine.level.Fixture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Runs any action by a few letters of its name, and goes to any level that the search for levels finds. */
final class CommandPalette extends StackPane {
    private static final int MOST_LEVELS = 8;

    /** A line for a level. The other lines are {@link ActionId}s. */
    private record FoundLevel(int key, Fixture fixture) {}

    /** A line that opens the overview on all that the query finds. */
    private record AllFound(String query, int count) {}

    private final Workspace work;
    private final Overview overview;
    private final LevelSearch search;
    private final ActionRegistry actions;
    private final Keymap keymap;
    private final Runnable takeKeyboard;
    private final TextField field = TextFields.search("command-field", "Command", "Type a command, or find a level");
    private final ListView<Object> list = Styles.named(new ListView<>(), "command-list", "Commands");
    private final Label nothing = Labels.hint("");
    private List<ActionId> commands = List.of();
    private boolean enterWaits;

    CommandPalette(Workspace work, Overview overview, ActionRegistry actions, Keymap keymap, Runnable takeKeyboard) {
        this.work = work;
        this.overview = overview;
        this.keymap = keymap;
        this.actions = actions;
        this.takeKeyboard = takeKeyboard;
        search = new LevelSearch(work);
        search.changed().listen(this::showLines);
        VBox box = Styles.styled(Layouts.column(field, list), "command-palette");
        box.setMaxSize(520, 380);
        setAlignment(Pos.TOP_CENTER);
        setPadding(new Insets(70, 0, 0, 0));
        getChildren().add(box);
        list.setFixedCellSize(28);
        list.setFocusTraversable(false);
        list.setPlaceholder(nothing);
        list.setCellFactory(view -> new CommandCell());
        list.setOnMouseClicked(event -> runChosen());
        setOnMousePressed(event -> {
            if (equals(event.getTarget())) {
                close();
            }
        });
        field.textProperty().addListener((property, old, text) -> filter());
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        focusWithinProperty().addListener((property, was, within) -> {
            setVisible(within);
            if (!within) {
                field.clear();
            }
        });
    }

    void open() {
        setVisible(true);
        field.clear();
        filter();
        field.requestFocus();
    }

    private void close() {
        setVisible(false);
        takeKeyboard.run();
    }

    private void filter() {
        String typed = field.getText().toLowerCase(Locale.ROOT).strip();
        List<String> words = List.of(typed.split("\\s+"));
        commands = Stream.of(ActionId.values())
                .filter(act -> words.stream()
                        .allMatch((act.group().label() + " " + act.label()).toLowerCase(Locale.ROOT)::contains))
                .sorted(Comparator.comparing((ActionId act) -> !actions.isEnabled(act))
                        .thenComparing(
                                act -> !act.label().toLowerCase(Locale.ROOT).startsWith(typed))
                        .thenComparing(act -> !beginsWords(words, act.label())))
                .toList();
        enterWaits = false;
        search.setText(field.getText());
        showLines();
        list.getSelectionModel().selectFirst();
        list.scrollTo(0);
    }

    /** Levels come after the commands, so that they never change what Enter was about to run. */
    private void showLines() {
        List<Object> lines = new ArrayList<>(commands);
        if (search.isActive() && search.mistake().isEmpty() && !search.isOutdated()) {
            Map<Integer, Fixture> found = LevelSetEdits.byKey(work.now(), new HashSet<>(search.keys()));
            String typed = field.getText().strip();
            found.entrySet().stream()
                    .map(entry -> new FoundLevel(entry.getKey(), entry.getValue()))
                    .sorted(Comparator.comparing(level -> !level.fixture().id().equalsIgnoreCase(typed)
                            && !Phrases.name(level.fixture()).equalsIgnoreCase(typed)))
                    .limit(MOST_LEVELS)
                    .forEach(lines::add);
            if (found.size() > 1) {
                lines.add(new AllFound(typed, found.size()));
            }
        }
        int chosen = list.getSelectionModel().getSelectedIndex();
        list.getItems().setAll(lines);
        list.getSelectionModel().select(Math.max(0, Math.min(chosen, lines.size() - 1)));
        nothing.setText(
                search.isOutdated()
                        ? "Searching…"
                        : search.mistake().isEmpty()
                                ? "No command or level has these words."
                                : Escapes.line(search.mistake()));
        if (enterWaits && !search.isOutdated()) {
            runChosen();
        }
    }

    private static boolean beginsWords(List<String> typed, String label) {
        String spaced = " " + label.toLowerCase(Locale.ROOT);
        return typed.stream().allMatch(word -> spaced.contains(" " + word));
    }

    private void press(KeyEvent event) {
        switch (event.getCode()) {
            case UP -> list.getSelectionModel().selectPrevious();
            case DOWN -> list.getSelectionModel().selectNext();
            case ENTER -> runChosen();
            case ESCAPE -> close();
            default -> {
                return;
            }
        }
        Scrolling.reveal(list, Math.max(0, list.getSelectionModel().getSelectedIndex()));
        event.consume();
    }

    private void runChosen() {
        Object line = list.getSelectionModel().getSelectedItem();
        enterWaits = line == null && search.isOutdated();
        if (line instanceof ActionId act && actions.isEnabled(act)) {
            close();
            actions.run(act);
        } else if (line instanceof FoundLevel level && work.now().keys().contains(level.key())) {
            overview.setOpen(false);
            work.document().look(now -> now.showing(now.keys().indexOf(level.key())));
            close();
        } else if (line instanceof AllFound all) {
            overview.search().setText(all.query());
            overview.setOpen(true);
            close();
        }
    }

    private final class CommandCell extends ListCell<Object> {
        CommandCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Object line, boolean empty) {
            super.updateItem(line, empty);
            setGraphic(null);
            setAccessibleText(null);
            setOpacity(line instanceof ActionId act && !actions.isEnabled(act) ? 0.5 : 1);
            if (line instanceof ActionId act) {
                show(act.group().label(), actions.label(act), keymap.text(act));
            } else if (line instanceof FoundLevel level) {
                String id = level.fixture().id();
                String name = Phrases.name(level.fixture());
                show("Go to", name, name.equals(id) ? "" : WordText.quote(id, 30));
            } else if (line instanceof AllFound all) {
                show("View", "Show all " + Phrases.count(all.count(), "level") + " in the overview", "");
            }
        }

        private void show(String group, String name, String end) {
            setGraphic(Layouts.row(
                    Labels.label(group, "muted", "group"),
                    Labels.label(Escapes.line(name)),
                    Layouts.spacer(),
                    Layouts.rigid(Labels.label(Escapes.line(end), "muted"))));
            setAccessibleText(Escapes.line(name));
        }
    }
}
