package dev.miau.editor.window;

import dev.miau.editor.explain.Version;
import dev.miau.editor.storage.DataFolder;
import dev.miau.editor.ui.Act;
import dev.miau.editor.ui.Dialogs;
import dev.miau.editor.ui.KeyNames;
import dev.miau.editor.ui.Ui;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ScrollPane;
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

    private record Section(String title, List<List<String>> lines) {
        int height() {
            return lines.size() + 2;
        }
    }

    private HelpDialogs() {}

    static void showShortcuts(Window owner) {
        List<Section> sections = new ArrayList<>(List.of(new Section("On the board", GESTURES)));
        for (Act.Group group : Act.Group.values()) {
            sections.add(new Section(
                    group.label(),
                    Stream.of(Act.values())
                            .filter(act -> act.group() == group)
                            .map(act -> List.of(
                                    act.label(),
                                    KeyNames.of(act).stream().limit(2).collect(Collectors.joining("  or  "))))
                            .toList()));
        }
        ScrollPane sheet = Ui.scrolling(
                new HBox(20, balance(sections).stream().map(HelpDialogs::column).toArray(Node[]::new)));
        sheet.setId("shortcut-sheet");
        sheet.setPrefSize(1080, 680);
        Dialogs.of(owner, "Keys and gestures", Dialogs.focusing(sheet, sheet), ButtonType.CLOSE)
                .showAndWait();
    }

    static void showAbout(Window owner, DataFolder data) {
        Dialogs.tell(
                owner,
                "Miau Editor " + Version.number(),
                "A level editor for rule-pushing puzzles.\n\nPreferences, recovery copies and the error log are in "
                        + data.root());
    }

    /** Deals the sections into three columns, longest first, and then puts them back in order. */
    private static List<List<Section>> balance(List<Section> sections) {
        List<List<Section>> columns = Stream.<List<Section>>generate(ArrayList::new)
                .limit(3)
                .collect(Collectors.toCollection(ArrayList::new));
        Comparator<List<Section>> byHeight = Comparator.comparingInt(
                column -> column.stream().mapToInt(Section::height).sum());
        sections.stream()
                .sorted(Comparator.comparingInt(Section::height).reversed())
                .forEach(section -> Collections.min(columns, byHeight).add(section));
        columns.forEach(column -> column.sort(Comparator.comparingInt(sections::indexOf)));
        columns.sort(Comparator.comparingInt(column -> sections.indexOf(column.get(0))));
        return columns;
    }

    private static VBox column(List<Section> sections) {
        VBox column = Ui.grow(Ui.styled(new VBox(), "sheet-column"));
        for (Section section : sections) {
            column.getChildren().add(Ui.heading(section.title().toUpperCase(Locale.ROOT)));
            section.lines()
                    .forEach(line -> column.getChildren()
                            .add(Ui.row(
                                    Ui.paragraph(line.get(0)), Ui.spacer(), Ui.rigid(Ui.label(line.get(1), "muted")))));
        }
        return column;
    }
}
