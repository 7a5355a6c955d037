package dev.miau.editor.ui.controls;

import dev.miau.engine.level.Words;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Popup;

/**
 * A list of completions under a field. Down and Enter, or a click, take one; Enter alone keeps what was typed.
 * ControlsFX's autocompletion takes its first entry on Enter and on Tab, so a new noun that begins like a known one could not be typed.
 */
public final class CompletionPopup {
    private static final int MOST_SHOWN = 8;
    private static final int ROW_HEIGHT = 26;

    private final TextField field;
    private final Supplier<Collection<String>> choices;
    private final Runnable chosen;
    private final ListView<String> list = Styles.styled(new ListView<>(), "suggestions");
    private final Popup popup = new Popup();

    private CompletionPopup(TextField field, Supplier<Collection<String>> choices, Runnable chosen) {
        this.field = field;
        this.choices = choices;
        this.chosen = chosen;
        list.setFixedCellSize(ROW_HEIGHT);
        list.setFocusTraversable(false);
        list.setOnMouseClicked(event -> take());
        popup.getContent().add(list);
        popup.setAutoHide(true);
        popup.setConsumeAutoHidingEvents(false);
        popup.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        field.focusedProperty().addListener((property, was, focused) -> popup.hide());
    }

    /** Nothing is built until the field is first typed in or clicked. */
    public static void attach(TextField field, Supplier<Collection<String>> choices, Runnable chosen) {
        Supplier<CompletionPopup> own = () -> (CompletionPopup) field.getProperties()
                .computeIfAbsent(CompletionPopup.class, key -> new CompletionPopup(field, choices, chosen));
        field.addEventHandler(KeyEvent.KEY_TYPED, event -> {
            if (event.getCharacter().chars().anyMatch(letter -> letter >= ' ' || letter == '\b')) {
                Platform.runLater(() -> own.get().offer(field.getText()));
            }
        });
        field.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (event.getClickCount() == 1
                    && field.getSelectedText().isEmpty()
                    && !own.get().popup.isShowing()) {
                field.selectAll();
                own.get().offer("");
            }
        });
    }

    private void offer(String typed) {
        String begun = Words.tidy(typed);
        List<String> fitting = choices.get().stream()
                .filter(choice -> Words.tidy(choice).startsWith(begun))
                .toList();
        Bounds place = field.localToScreen(field.getLayoutBounds());
        if (fitting.isEmpty() || place == null || !field.isFocused()) {
            popup.hide();
            return;
        }
        list.getItems().setAll(fitting);
        list.getSelectionModel().clearSelection();
        double height = Math.min(MOST_SHOWN, fitting.size()) * ROW_HEIGHT + 4;
        list.setPrefSize(Math.max(140, place.getWidth()), height);
        // Pushed up by the screen's edge, the list would cover what is being typed.
        boolean fitsBelow = place.getMaxY() + 2 + height
                <= Screens.around(field.getScene().getWindow()).getMaxY();
        popup.show(field, place.getMinX(), fitsBelow ? place.getMaxY() + 2 : place.getMinY() - 2 - height);
    }

    private void press(KeyEvent event) {
        int place = list.getSelectionModel().getSelectedIndex();
        if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.UP) {
            int next = Math.floorMod(
                    event.getCode() == KeyCode.DOWN ? place + 1 : Math.max(place, 0) - 1,
                    list.getItems().size());
            list.getSelectionModel().select(next);
            list.scrollTo(Math.max(0, next - MOST_SHOWN / 2));
            event.consume();
        } else if (event.getCode() == KeyCode.ENTER) {
            take();
            event.consume();
        }
    }

    private void take() {
        String choice = list.getSelectionModel().getSelectedItem();
        popup.hide();
        if (choice != null) {
            field.setText(choice);
            field.end();
        }
        chosen.run();
    }
}
