package dev.miau.editor.ui.panels.levels;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.edits.NounRename;
import dev.miau.editor.model.edits.Stamp;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.controls.Dialogs;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.TextFields;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.stage.Window;
import org.controlsfx.control.SearchableComboBox;

/** Asks for a noun's new name, and warns of what else the change would do. */
final class RenameDialog {
    private RenameDialog() {}

    static void ask(Window owner, Workspace work, Workers.Lane lane) {
        BoundLevel target = work.document().bind();
        Level level = work.now().level();
        NavigableSet<String> nouns = NounRename.nouns(level);
        if (nouns.isEmpty()) {
            work.notices().tell("This level has no noun to rename yet");
            return;
        }
        ComboBox<String> from = Styles.named(
                new SearchableComboBox<>(FXCollections.observableArrayList(nouns)),
                "rename-from",
                "The noun to rename");
        from.setValue(work.position().cells().at(work.now().selection().cursor()).stream()
                .map(Thing::name)
                .filter(nouns::contains)
                .findFirst()
                .orElse(nouns.first()));
        TextField to = Layouts.grow(TextFields.field("rename-to", "Its new name", "New name"));
        Label verdict = Labels.paragraph("", "state");
        verdict.setId("rename-verdict");
        from.setPrefWidth(170);
        Label noMatch = Labels.label("No such noun here", "muted");
        noMatch.setId("rename-no-match");
        from.setPlaceholder(noMatch);
        ButtonType rename = Dialogs.confirm("Rename");
        Dialog<ButtonType> dialog = Dialogs.of(
                owner,
                "Rename a noun",
                Dialogs.focusing(
                        Layouts.column(Layouts.row(from, new Label("→"), to), Dialogs.reserving(verdict, 420, 84)), to),
                rename,
                ButtonType.CANCEL);
        Node button = dialog.getDialogPane().lookupButton(rename);

        Runnable check = () -> {
            lane.cancel();
            // The box has no value while it is being searched, or after a search with no match.
            if (from.getValue() == null) {
                button.setDisable(true);
                say(verdict, List.of("Choose the noun to rename."), "doubtful");
                return;
            }
            NounRename change = new NounRename(from.getValue(), Words.tidy(to.getText()));
            Optional<String> fault =
                    Stamp.object(change.to()).fault().filter(it -> !change.to().isEmpty());
            button.setDisable(fault.isPresent() || change.to().isEmpty());
            say(verdict, fault.stream().toList(), "bad");
            if (!button.isDisable()) {
                lane.run(() -> change.warnings(level), warnings -> say(verdict, warnings, "doubtful"));
            }
        };
        from.valueProperty().addListener((property, old, noun) -> check.run());
        to.textProperty().addListener((property, old, text) -> check.run());
        check.run();
        boolean confirmed = Dialogs.showFor(
                dialog, "Renaming", target, fixture -> fixture.level().equals(level), work.notices());
        lane.cancel();
        if (confirmed) {
            rename(target, new NounRename(from.getValue(), Words.tidy(to.getText())), lane);
        }
    }

    private static void rename(BoundLevel target, NounRename rename, Workers.Lane lane) {
        Fixture seen = target.fixture().orElseThrow();
        lane.queue(
                () -> rename.apply(seen),
                renamed -> target.editUnchanged(
                        seen, "Rename " + rename.from() + " to " + rename.to(), now -> now.withFixture(renamed)));
    }

    private static void say(Label verdict, List<String> lines, String grade) {
        verdict.setText(
                lines.isEmpty()
                        ? "Renames it in this level: on objects, on words, in leaves, in claims and in the route's expected results. Ids stay as they are."
                        : String.join("\n", lines));
        List.of("bad", "doubtful")
                .forEach(state -> Styles.state(verdict, state, !lines.isEmpty() && state.equals(grade)));
    }
}
