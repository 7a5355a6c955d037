package dev.miau.editor.ui.panels.levels;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.document.Signal;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.edits.LevelSetEdits;
import dev.miau.editor.model.edits.NounRename;
import dev.miau.editor.model.edits.Stamp;
import dev.miau.editor.model.edits.WorldRename;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Escapes;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.WordText;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Dialogs;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.TextFields;
import dev.miau.editor.ui.controls.WrappingCell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.stage.Window;
import org.controlsfx.control.SearchableComboBox;
import org.jspecify.annotations.Nullable;

/** Renames a noun in every level, or in those selected, after showing what that does to each. */
final class WorldRenameDialog {
    private static final int PAUSE_MILLIS = 120;

    private final Workspace work;
    private final Workers.Lane lane;
    private final Set<Integer> selected;
    private final ComboBox<String> from = Styles.named(new SearchableComboBox<>(), "rename-from", "The noun to rename");
    private final TextField to = Layouts.grow(TextFields.field("rename-to", "Its new name", "New name"));
    private final ToggleButton everywhere =
            Styles.named(new ToggleButton("In all levels"), "rename-all", "In all levels");
    private final Label verdict = Labels.paragraph("", "state");
    private final ListView<WorldRename.Change> preview = Layouts.grow(
            Styles.named(Styles.styled(new ListView<>(), "lines"), "rename-preview", "The levels that would change"));
    private Node button = new Button();
    private @Nullable WorldRename plan;

    private WorldRenameDialog(Workspace work, Set<Integer> selected, Workers.Lane lane) {
        this.work = work;
        this.selected = selected;
        this.lane = lane;
    }

    static void ask(Window owner, Workspace work, Set<Integer> selected, Workers.Lane lane) {
        Snapshot seen = work.now();
        lane.run(
                () -> seen.world().fixtures().stream()
                        .flatMap(fixture -> NounRename.nouns(fixture.level()).stream())
                        .distinct()
                        .sorted(Words.ORDER)
                        .toList(),
                nouns -> {
                    if (nouns.isEmpty()) {
                        work.notices().tell("This world has no noun to rename yet");
                    } else {
                        new WorldRenameDialog(work, selected, lane).show(owner, nouns);
                    }
                });
    }

    private void show(Window owner, List<String> nouns) {
        BoundLevel shown = work.document().bind();
        from.getItems().setAll(nouns);
        from.setValue(work.position().cells().at(work.now().selection().cursor()).stream()
                .map(Thing::name)
                .filter(nouns::contains)
                .findFirst()
                .orElse(nouns.get(0)));
        from.setPrefWidth(170);
        from.setPlaceholder(Labels.label("No such noun here", "muted"));
        verdict.setId("rename-verdict");
        preview.setPrefSize(620, 280);
        preview.setCellFactory(view -> new ChangeCell());
        preview.setPlaceholder(Labels.hint("The levels that would change are listed here."));
        String some = "In the " + Phrases.number(selected.size()) + " selected";
        Node scope = Buttons.choice(everywhere, Styles.named(new ToggleButton(some), "rename-selected", some));
        Layouts.show(scope, selected.size() > 1);
        ButtonType rename = Dialogs.confirm("Rename");
        Dialog<ButtonType> dialog = Dialogs.of(
                owner,
                "Rename a noun in all levels",
                Dialogs.focusing(Layouts.column(Layouts.row(from, new Label("→"), to, scope), verdict, preview), to),
                rename,
                ButtonType.CANCEL);
        verdict.setPrefSize(620, 36);
        button = dialog.getDialogPane().lookupButton(rename);
        Stream.of(from.valueProperty(), to.textProperty(), everywhere.selectedProperty())
                .forEach(input -> input.addListener((property, old, now) -> prepare()));
        Signal.Subscription reloads = work.document().changed().follow(this::prepare);
        boolean confirmed = Dialogs.showFor(dialog, "Renaming", shown, fixture -> true, work.notices());
        reloads.cancel();
        lane.cancel();
        WorldRename ready = plan;
        if (confirmed && ready != null) {
            String what = ready.rename().from() + " to " + ready.rename().to() + " in "
                    + Phrases.count(ready.changes().size(), "level");
            if (shown.edit("Rename " + what, ready::apply)) {
                work.notices().tell("Renamed " + what);
            }
        }
    }

    private void prepare() {
        lane.cancel();
        plan = null;
        button.setDisable(true);
        preview.getItems().clear();
        String name = Words.tidy(to.getText());
        Optional<String> fault = Stamp.object(name).fault();
        // The box has no value while it is being searched.
        if (from.getValue() == null || name.isEmpty() || name.equals(from.getValue())) {
            say("Choose a noun, and type its new name. Ids, titles and notes stay as they are.", "");
        } else if (fault.isPresent()) {
            say(fault.get(), "bad");
        } else {
            say("Playing the routes…", "");
            NounRename rename = new NounRename(from.getValue(), name);
            Snapshot now = work.now();
            Map<Integer, Fixture> levels =
                    LevelSetEdits.byKey(now, everywhere.isSelected() ? Set.copyOf(now.keys()) : selected);
            lane.runAfter(PAUSE_MILLIS, () -> WorldRename.of(rename, levels), this::offer);
        }
    }

    private void offer(WorldRename ready) {
        plan = ready;
        long warned = ready.changes().stream()
                .filter(change -> !change.warnings().isEmpty())
                .count();
        preview.getItems()
                .setAll(ready.changes().stream()
                        .sorted(Comparator.comparing(change -> change.warnings().isEmpty()))
                        .toList());
        button.setDisable(ready.changes().isEmpty());
        say(
                ready.changes().isEmpty()
                        ? "None of these levels has " + ready.rename().from() + "."
                        : "This changes " + Phrases.count(ready.changes().size(), "level")
                                + (warned == 0
                                        ? ", and no route breaks."
                                        : ", " + Phrases.number(warned) + " of them with a warning.")
                                + " Ids, titles and notes stay as they are.",
                warned == 0 ? "" : "doubtful");
    }

    private void say(String text, String grade) {
        verdict.setText(Escapes.line(text));
        List.of("bad", "doubtful").forEach(state -> Styles.state(verdict, state, state.equals(grade)));
    }

    private static final class ChangeCell extends WrappingCell<WorldRename.Change> {
        @Override
        protected void updateItem(WorldRename.@Nullable Change change, boolean empty) {
            super.updateItem(change, empty);
            Styles.state(this, "doubtful", change != null && !change.warnings().isEmpty());
            setText(
                    change == null
                            ? null
                            : Stream.concat(
                                            Stream.of(change.before().id() + ": " + change.places()),
                                            change.warnings().stream().limit(5).map(warning -> "    ⚠ " + warning))
                                    .map(line -> Escapes.line(WordText.quote(line, 240)))
                                    .collect(Collectors.joining("\n")));
        }
    }
}
