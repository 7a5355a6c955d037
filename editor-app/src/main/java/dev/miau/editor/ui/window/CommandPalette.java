package dev.miau.editor.ui.window;

import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Scrolling;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.TextFields;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Runs any action by a few letters of its name. */
final class CommandPalette extends StackPane {
    private final ActionRegistry actions;
    private final Keymap keymap;
    private final TextField field = TextFields.search("command-field", "Command", "Type a command");
    private final ListView<ActionId> list = Styles.named(new ListView<>(), "command-list", "Commands");

    CommandPalette(ActionRegistry actions, Keymap keymap) {
        this.keymap = keymap;
        this.actions = actions;
        VBox box = Styles.styled(Layouts.column(field, list), "command-palette");
        box.setMaxSize(520, 380);
        setAlignment(Pos.TOP_CENTER);
        setPadding(new Insets(70, 0, 0, 0));
        getChildren().add(box);
        list.setFixedCellSize(28);
        list.setFocusTraversable(false);
        list.setPlaceholder(Labels.hint("No command has these words."));
        list.setCellFactory(view -> new CommandCell());
        list.setOnMouseClicked(event -> runChosen());
        setOnMousePressed(event -> {
            if (equals(event.getTarget())) {
                close();
            }
        });
        field.textProperty().addListener((property, old, text) -> filter());
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        focusWithinProperty().addListener((property, was, within) -> setVisible(within));
    }

    void open() {
        setVisible(true);
        field.clear();
        filter();
        field.requestFocus();
    }

    private void close() {
        setVisible(false);
        actions.run(ActionId.GO_TO_BOARD);
    }

    private void filter() {
        String typed = field.getText().toLowerCase(Locale.ROOT).strip();
        List<String> words = List.of(typed.split("\\s+"));
        list.getItems()
                .setAll(Stream.of(ActionId.values())
                        .filter(act -> words.stream()
                                .allMatch((act.group().label() + " " + act.label()).toLowerCase(Locale.ROOT)::contains))
                        .sorted(Comparator.comparing((ActionId act) -> !actions.isEnabled(act))
                                .thenComparing(act ->
                                        !act.label().toLowerCase(Locale.ROOT).startsWith(typed))
                                .thenComparing(act -> !beginsWords(words, act.label())))
                        .toList());
        list.getSelectionModel().selectFirst();
        list.scrollTo(0);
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
        ActionId act = list.getSelectionModel().getSelectedItem();
        if (act != null && actions.isEnabled(act)) {
            close();
            actions.run(act);
        }
    }

    private final class CommandCell extends ListCell<ActionId> {
        CommandCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable ActionId act, boolean empty) {
            super.updateItem(act, empty);
            setGraphic(
                    act == null
                            ? null
                            : Layouts.row(
                                    Labels.label(act.group().label(), "muted", "group"),
                                    Labels.label(actions.label(act)),
                                    Layouts.spacer(),
                                    Layouts.rigid(Labels.label(keymap.text(act), "muted"))));
            setAccessibleText(act == null ? null : act.label());
            setOpacity(act == null || actions.isEnabled(act) ? 1 : 0.5);
        }
    }
}
