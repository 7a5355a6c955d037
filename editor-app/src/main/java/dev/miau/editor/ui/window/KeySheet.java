package dev.miau.editor.ui.window;

import dev.miau.editor.persistence.OperatingSystem;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Dialogs;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Scrolling;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.input.KeyChord;
import dev.miau.editor.ui.input.KeyboardLayouts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Lists every key and gesture, and lets the author change the keys. */
final class KeySheet {
    private static final int COLUMNS = 3;
    private static final String HOW = "Click a key to change it, or + to add one.";

    /** The key of an action that the next press replaces, or with null adds to. */
    private record Slot(ActionId act, @Nullable KeyChord old) {}

    private final Keymap keymap;
    private final Map<ActionId, HBox> chips = new EnumMap<>(ActionId.class);
    private final Label message = Layouts.grow(Labels.paragraph("", "state"));
    private final HBox idle = Layouts.rigid(Layouts.row());
    private final HBox choosing = Layouts.rigid(Layouts.row());
    private final Button remove = button("remove-key", "Remove this key", () -> finish(null));
    private @Nullable Slot slot;

    KeySheet(Keymap keymap) {
        this.keymap = keymap;
    }

    void show(Window owner) {
        List<VBox> sections = new ArrayList<>(List.of(section("On the board", gestures())));
        for (ActionId.Group group : ActionId.Group.values()) {
            sections.add(section(
                    group.label(),
                    Stream.of(ActionId.values())
                            .filter(act -> act.group() == group)
                            .map(this::line)
                            .toList()));
        }
        ScrollPane sheet = Layouts.grow(Scrolling.scrolling(new HBox(14, balance(sections))));
        sheet.setId("shortcut-sheet");
        sheet.setPrefSize(1140, 660);
        message.setId("key-message");
        message.setPrefWidth(0);
        idle.getChildren()
                .addAll(
                        button("azerty-keys", "Move with ZQSD (AZERTY)", () -> change(keymap::useAzerty)),
                        button("reset-keys", "Reset all keys…", this::askToReset));
        choosing.getChildren()
                .addAll(
                        remove,
                        button(
                                "reset-key",
                                "Reset this action",
                                () -> change(() -> keymap.reset(
                                        Objects.requireNonNull(slot).act()))),
                        button("cancel-key", "Cancel", () -> change(() -> {})));
        HBox foot = Layouts.row(message, idle, choosing);
        foot.setMinHeight(38);
        Dialog<ButtonType> dialog = Dialogs.of(
                owner, "Keys and gestures", Dialogs.focusing(Layouts.column(sheet, foot), sheet), ButtonType.CLOSE);
        dialog.getDialogPane().getScene().getWindow().addEventFilter(KeyEvent.KEY_PRESSED, this::capture);
        update();
        dialog.showAndWait();
    }

    private void capture(KeyEvent event) {
        if (slot == null || event.getCode().isModifierKey()) {
            return;
        }
        event.consume();
        List<KeyChord> chords = KeyboardLayouts.chords(event, keymap.system());
        if (event.getCode() == KeyCode.ESCAPE) {
            change(() -> {});
        } else if (event.getCode() == KeyCode.TAB || chords.isEmpty()) {
            message.setText(
                    chords.isEmpty()
                            ? "The system gives that key no name. Press another."
                            : "Tab moves between controls. Press another key.");
        } else {
            finish(chords.get(0));
        }
    }

    private void finish(@Nullable KeyChord chosen) {
        Slot done = Objects.requireNonNull(slot);
        List<KeyChord> keys = new ArrayList<>(keymap.keys(done.act()));
        int place = done.old() == null ? keys.size() : keys.indexOf(done.old());
        keys.remove(done.old());
        if (chosen != null) {
            keys.add(place, chosen);
        }
        change(() -> keymap.set(done.act(), keys));
    }

    private void askToReset() {
        ButtonType reset = Dialogs.other("Reset");
        if (Dialogs.ask(
                        message.getScene().getWindow(),
                        "Reset all keys?",
                        "Every action gets its usual keys back.",
                        ButtonType.CANCEL,
                        reset)
                .equals(reset)) {
            change(keymap::resetAll);
        }
    }

    private void change(Runnable work) {
        Slot was = slot;
        work.run();
        slot = null;
        update();
        if (was != null) {
            focus(was.act());
        }
    }

    private void choose(Slot next) {
        slot = next;
        update();
        focus(next.act());
    }

    /** A line's buttons are made anew when they change, which would send the keyboard to the top of the sheet. */
    private void focus(ActionId act) {
        Objects.requireNonNull(chips.get(act)).getChildren().get(0).requestFocus();
    }

    private void update() {
        Set<String> clashes = new LinkedHashSet<>();
        chips.forEach((act, row) -> {
            List<Slot> slots = Stream.concat(
                            keymap.keys(act).stream().map(key -> new Slot(act, key)), Stream.of(new Slot(act, null)))
                    .toList();
            if (!slots.equals(row.getChildren().stream().map(Node::getUserData).toList())) {
                row.getChildren().setAll(slots.stream().map(this::chip).toList());
            }
            for (int place = 0; place < slots.size(); place++) {
                Button chip = (Button) row.getChildren().get(place);
                KeyChord key = slots.get(place).old();
                List<String> others = key == null ? List.of() : keymap.clashes(act, key);
                String text = key == null ? "+" : key.text(keymap.system());
                chip.setText((others.isEmpty() ? "" : "⚠ ") + text);
                Styles.state(chip, "clash", !others.isEmpty());
                Styles.state(chip, "chosen", key != null && keymap.isChosen(act));
                Styles.state(chip, "waiting", slots.get(place).equals(slot));
                if (!others.isEmpty()) {
                    clashes.add(text + " is the key of "
                            + Phrases.list(Stream.concat(Stream.of(act.label()), others.stream())
                                    .map(name -> "“" + name + "”")
                                    .sorted()
                                    .toList()));
                }
            }
        });
        Layouts.show(idle, slot == null);
        Layouts.show(choosing, slot != null);
        Layouts.show(remove, slot != null && slot.old() != null);
        Styles.state(message, "bad", slot == null && !clashes.isEmpty());
        message.setText(
                slot != null
                        ? "Press the key for “" + slot.act().label() + "”. Esc cancels."
                        : clashes.isEmpty()
                                ? HOW
                                : "⚠ " + clashes.iterator().next() + "."
                                        + (clashes.size() > 1 ? " Other keys that clash are marked too." : ""));
    }

    private Button chip(Slot own) {
        Button chip = Styles.styled(Buttons.button("", () -> choose(own)), own.old() == null ? "add-key" : "key");
        chip.setUserData(own);
        chip.setAccessibleHelp((own.old() == null ? "Add a key for " : "Change this key of ")
                + own.act().label());
        return chip;
    }

    private Node line(ActionId act) {
        HBox row = Layouts.rigid(Styles.styled(Layouts.row(), "tight"));
        row.setId(act.id() + "-keys");
        chips.put(act, row);
        return Layouts.row(Labels.paragraph(act.label()), Layouts.spacer(), row);
    }

    private List<Node> gestures() {
        boolean mac = keymap.system() == OperatingSystem.MAC;
        return Stream.of(
                        List.of("Move the cursor, or the selection", "Arrows"),
                        List.of("Select from the cursor", "Shift+Arrows"),
                        List.of("Use the tool at the cursor", "Enter"),
                        List.of("Move the cursor while playing", "Shift+Arrows"),
                        List.of("Draw a straight line", "Shift+drag"),
                        List.of("Pick a thing", mac ? "Option+click" : "Alt+click"),
                        List.of("Erase the top thing", mac ? "Right-click, Ctrl+click" : "Right-click"),
                        List.of("Zoom", "Wheel, pinch, " + (mac ? "Cmd" : "Ctrl") + "+scroll"),
                        List.of("Pan", "Two fingers, Space+drag, middle drag"),
                        List.of("Typing: next cell, stack, object", "Space, +, @"),
                        List.of("Typing: turn the direction", "Tab"),
                        List.of("Typing: complete, or next line", "Enter"))
                .<Node>map(line -> Layouts.row(
                        Labels.paragraph(line.get(0)),
                        Layouts.spacer(),
                        Layouts.rigid(Labels.label(line.get(1), "muted"))))
                .toList();
    }

    private static Button button(String id, String text, Runnable work) {
        return Styles.named(Buttons.button(text, work), id, text);
    }

    private static VBox section(String title, List<Node> lines) {
        VBox section = Styles.styled(new VBox(Labels.heading(title.toUpperCase(Locale.ROOT))), "sheet-section");
        section.getChildren().addAll(lines);
        return section;
    }

    /** Deals the sections into columns, longest first, and then puts them back in order. */
    private static Node[] balance(List<VBox> sections) {
        List<List<VBox>> columns = Stream.<List<VBox>>generate(ArrayList::new)
                .limit(COLUMNS)
                .collect(Collectors.toCollection(ArrayList::new));
        ToIntFunction<VBox> height = section -> section.getChildren().size() + 1;
        Comparator<List<VBox>> byHeight = Comparator.comparingInt(
                column -> column.stream().mapToInt(height).sum());
        sections.stream()
                .sorted(Comparator.comparingInt(height).reversed())
                .forEach(section -> Collections.min(columns, byHeight).add(section));
        columns.forEach(column -> column.sort(Comparator.comparingInt(sections::indexOf)));
        columns.sort(Comparator.comparingInt(column -> sections.indexOf(column.get(0))));
        return columns.stream()
                .map(column -> Layouts.grow(new VBox(column.toArray(Node[]::new))))
                .toArray(Node[]::new);
    }
}
