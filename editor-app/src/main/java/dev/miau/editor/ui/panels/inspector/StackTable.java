package dev.miau.editor.ui.panels.inspector;

import dev.miau.editor.model.position.Position;
import dev.miau.editor.text.WordText;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.WordChip;
import dev.miau.engine.level.Thing;
import dev.miau.engine.rules.Axis;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;

/** How each word of a cell reads across and down. What neighbouring words have in common is said once. */
final class StackTable extends GridPane {
    private List<?> shown = List.of();

    StackTable() {
        Styles.named(Styles.styled(this, "stack-table"), "stack-table", "How the words read");
    }

    void show(List<Thing> words, Position position) {
        Layouts.show(this, !words.isEmpty());
        List<List<String>> columns = Stream.of(Axis.values())
                .map(axis -> words.stream()
                        .map(word -> WordText.of(word, axis, position))
                        .toList())
                .toList();
        List<?> subject = List.of(words.stream().map(Thing::name).toList(), columns);
        if (words.isEmpty() || subject.equals(shown)) {
            return;
        }
        shown = subject;
        getChildren().clear();
        for (int row = 0; row < words.size(); row++) {
            WordChip chip = new WordChip(words.get(row).name());
            chip.setMaxWidth(88);
            add(Styles.styled(new HBox(chip), "entry"), 0, row + 1);
        }
        addColumn(1, "ACROSS →", "across", columns.get(0));
        addColumn(2, "DOWN ↓", "down", columns.get(1));
        // The axis that has more to say gets more of the width.
        long across = columns.get(0).stream().distinct().count();
        long down = columns.get(1).stream().distinct().count();
        double shift = 9 * Long.signum(across - down);
        getColumnConstraints().setAll(column(21), column(39.5 + shift), column(39.5 - shift));
    }

    private void addColumn(int column, String heading, String style, List<String> texts) {
        add(Labels.heading(heading), column, 0);
        int first = 0;
        for (int row = 1; row <= texts.size(); row++) {
            if (row == texts.size() || !texts.get(row).equals(texts.get(first))) {
                Label text = Labels.paragraph(texts.get(first), "entry", "small", style);
                Styles.state(text, "unread", texts.get(first).startsWith(WordText.FITS_NOTHING));
                text.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
                add(text, column, first + 1, 1, row - first);
                first = row;
            }
        }
    }

    private static ColumnConstraints column(double percent) {
        ColumnConstraints column = new ColumnConstraints();
        column.setPercentWidth(percent);
        return column;
    }
}
