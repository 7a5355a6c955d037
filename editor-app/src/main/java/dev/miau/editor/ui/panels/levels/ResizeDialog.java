package dev.miau.editor.ui.panels.levels;

import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.document.Notices;
import dev.miau.editor.model.edits.GridEdits;
import dev.miau.editor.model.edits.Stamp;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.controls.Dialogs;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Thing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.GridPane;
import javafx.stage.Window;
import javafx.util.StringConverter;

/** Asks how to resize a level, and says what would be cut off before anything is. */
final class ResizeDialog {
    private final Level level;
    private final Spinner<Integer> width = spinner("resize-width", "Width", 1);
    private final Spinner<Integer> height = spinner("resize-height", "Height", 1);
    private final Spinner<Integer> left = spinner("resize-left", "Columns to add at the left", -Limits.SIDE);
    private final Spinner<Integer> right = spinner("resize-right", "Columns to add at the right", -Limits.SIDE);
    private final Spinner<Integer> top = spinner("resize-top", "Rows to add at the top", -Limits.SIDE);
    private final Spinner<Integer> bottom = spinner("resize-bottom", "Rows to add at the bottom", -Limits.SIDE);
    private final Label verdict = Labels.paragraph("", "state");
    private boolean adjusting;

    private ResizeDialog(Level level) {
        this.level = level;
    }

    static void ask(Window owner, BoundLevel target, Notices notices) {
        new ResizeDialog(target.fixture().orElseThrow().level()).show(owner, target, notices);
    }

    private void show(Window owner, BoundLevel target, Notices notices) {
        GridPane form = Styles.styled(new GridPane(), "form");
        form.addRow(0, new Label("Width"), width, new Label("Height"), height);
        form.add(Labels.label("Or add at a side. A negative number cuts off.", "muted"), 0, 1, 4, 1);
        form.addRow(2, new Label("Left"), left, new Label("Top"), top);
        form.addRow(3, new Label("Right"), right, new Label("Bottom"), bottom);
        verdict.setId("resize-verdict");

        ButtonType resize = Dialogs.confirm("Resize");
        Dialog<ButtonType> dialog = Dialogs.of(
                owner,
                "Resize the level",
                Dialogs.focusing(Layouts.column(form, Dialogs.reserving(verdict, 380, 56)), width),
                resize,
                ButtonType.CANCEL);
        Node button = dialog.getDialogPane().lookupButton(resize);
        for (Spinner<Integer> spinner : List.of(width, height, left, right, top, bottom)) {
            spinner.getEditor().textProperty().addListener((property, old, text) -> adjust(spinner, button));
        }
        adjust(left, button);
        // What it says is cut off holds only of the level as it was.
        if (Dialogs.showFor(
                dialog, "Resizing", target, fixture -> fixture.level().equals(level), notices)) {
            target.edit("Resize", now -> GridEdits.resize(now, margins()));
        }
    }

    private void adjust(Spinner<Integer> changed, Node button) {
        if (adjusting) {
            return;
        }
        adjusting = true;
        if (changed.equals(width)) {
            set(right, value(width) - level.width() - value(left));
        } else if (changed.equals(height)) {
            set(bottom, value(height) - level.height() - value(top));
        } else {
            set(width, margins().width(level));
            set(height, margins().height(level));
        }
        adjusting = false;
        Optional<String> fault = margins().fault(level);
        List<Thing> lost = GridEdits.cutOff(level, margins());
        button.setDisable(fault.isPresent());
        Styles.state(verdict, "bad", fault.isPresent());
        Styles.state(verdict, "doubtful", fault.isEmpty() && !lost.isEmpty());
        verdict.setText(fault.orElseGet(() -> lost.isEmpty()
                ? "Nothing is cut off."
                : "This cuts off " + Phrases.count(lost.size(), "thing") + ": " + tally(lost) + "."));
    }

    private static String tally(List<Thing> things) {
        Map<Stamp, Long> counts =
                things.stream().collect(Collectors.groupingBy(Stamp::of, LinkedHashMap::new, Collectors.counting()));
        return Phrases.list(counts.entrySet().stream()
                .map(entry -> entry.getKey() + (entry.getValue() > 1 ? " × " + entry.getValue() : ""))
                .toList());
    }

    private GridEdits.Margins margins() {
        return new GridEdits.Margins(value(left), value(top), value(right), value(bottom));
    }

    /** Reads what is typed, which a spinner itself does only when it is left. */
    private static int value(Spinner<Integer> spinner) {
        String text = spinner.getEditor().getText();
        return text.matches("-?[0-9]+") ? Integer.parseInt(text) : 0;
    }

    private static void set(Spinner<Integer> spinner, int value) {
        spinner.getValueFactory().setValue(value);
        spinner.getEditor().setText(String.valueOf(value));
    }

    private static Spinner<Integer> spinner(String id, String name, int least) {
        Spinner<Integer> spinner = Styles.named(new Spinner<>(least, 9999, Math.max(0, least)), id, name);
        spinner.setEditable(true);
        spinner.setPrefWidth(110);
        spinner.getEditor()
                .setTextFormatter(new TextFormatter<String>(
                        change -> change.getControlNewText().matches("-?[0-9]{0,4}") ? change : null));
        spinner.getValueFactory().setConverter(new StringConverter<>() {
            @Override
            public String toString(Integer number) {
                return String.valueOf(number);
            }

            @Override
            public Integer fromString(String text) {
                return value(spinner);
            }
        });
        spinner.focusedProperty().addListener((property, was, focused) -> {
            if (focused) {
                Platform.runLater(spinner.getEditor()::selectAll);
            }
        });
        return spinner;
    }
}
