package dev.miau.editor.window;

import dev.miau.editor.explain.Version;
import dev.miau.editor.storage.DataFolder;
import dev.miau.editor.ui.Act;
import dev.miau.editor.ui.Dialogs;
import dev.miau.editor.ui.Ui;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** The shortcut sheet, and the About box. */
final class HelpDialogs {
    private static final List<List<String>> GESTURES = List.of(
            List.of("Move the cursor, or the selection", "Arrows"),
            List.of("Select from the cursor", "Shift+Arrows"),
            List.of("Use the tool at the cursor", "Enter"),
            List.of("Move the cursor while playing", "Shift+Arrows"),
            List.of("Draw a straight line", "Shift+drag"),
            List.of("Pick a thing", "Alt+click"),
            List.of("Erase the top thing", "Right-click"),
            List.of("Zoom", "Wheel"),
            List.of("Pan", "Space+drag, middle drag"),
            List.of("Typing: next cell, stack, object", "Space, +, @"),
            List.of("Typing: turn the direction", "Tab"),
            List.of("Typing: complete, or next line", "Enter"));

    private HelpDialogs() {}

    static void showShortcuts(Window owner) {
        List<VBox> columns = Stream.generate(() -> Ui.grow(Ui.styled(new VBox(), "sheet-column")))
                .limit(3)
                .toList();
        addSection(columns, "On the board", GESTURES);
        for (Act.Group group : Act.Group.values()) {
            addSection(
                    columns,
                    group.label(),
                    Stream.of(Act.values())
                            .filter(act -> act.group() == group)
                            .map(act -> List.of(
                                    act.label(),
                                    act.keys().stream()
                                            .limit(2)
                                            .map(KeyCombination::getDisplayText)
                                            .collect(Collectors.joining("  or  "))))
                            .toList());
        }
        ScrollPane sheet = Ui.scrolling(new HBox(28, columns.toArray(Node[]::new)));
        sheet.setId("shortcut-sheet");
        sheet.setPrefSize(1080, 520);
        Dialogs.of(owner, "Keys and gestures", sheet, ButtonType.CLOSE).showAndWait();
    }

    static void showAbout(Window owner, DataFolder data) {
        Dialogs.tell(
                owner,
                "Miau Editor " + Version.number(),
                "A level editor for rule-pushing puzzles.\n\nPreferences, recovery copies and the error log are in "
                        + data.root());
    }

    private static void addSection(List<VBox> columns, String title, List<List<String>> lines) {
        VBox shortest = Collections.min(
                columns, Comparator.comparingInt(column -> column.getChildren().size()));
        shortest.getChildren().add(Ui.heading(title.toUpperCase(Locale.ROOT)));
        lines.forEach(line -> shortest.getChildren()
                .add(Ui.row(Ui.label(line.get(0)), Ui.spacer(), Ui.rigid(Ui.label(line.get(1), "muted")))));
    }
}
