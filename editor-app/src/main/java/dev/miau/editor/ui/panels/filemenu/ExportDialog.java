package dev.miau.editor.ui.panels.filemenu;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.edits.LevelSetEdits;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.persistence.WorldSource;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.WordText;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Dialogs;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.SystemClipboard;
import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Problem;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Shows the JSON of the level or the world, warns if it would not verify, and writes it to a file or the clipboard. */
final class ExportDialog {
    private record Export(World world, String json, List<String> lines, List<String> errors, long drafts) {}

    private final Workspace work;
    private final Snapshot snapshot;
    private final List<Fixture> chosen;
    private final Workers.Lane lane;
    private final ListView<String> preview = Layouts.grow(
            Styles.named(Styles.styled(new ListView<>(), "lines", "code"), "export-json", "The JSON to be written"));
    private final Label verdict = Labels.paragraph("", "state");
    private final ButtonType save = Dialogs.confirm("Save to a file…");
    private final ButtonType copy = Dialogs.other("Copy");
    private final ToggleButton wholeWorld =
            Styles.named(new ToggleButton("The whole world"), "export-world", "Export the whole world");
    private @Nullable Export export;

    ExportDialog(Workspace work, Set<Integer> levels, Workers.Lane lane) {
        chosen = LevelSetEdits.fixtures(work.now(), levels);
        this.work = work;
        this.lane = lane;
        snapshot = work.now();
    }

    void show(Window owner, FilePicker picker, WorldSource origin) {
        preview.setFixedCellSize(18);
        preview.setPrefSize(620, 340);
        preview.setPlaceholder(Labels.hint("Checking…"));
        verdict.setId("export-verdict");
        verdict.setPrefWidth(620);
        String these = chosen.size() > 1 ? "These " + Phrases.count(chosen.size(), "level") : "This level";
        ToggleButton oneLevel =
                Styles.named(new ToggleButton(these), "export-level", "Export " + these.toLowerCase(Locale.ROOT));
        oneLevel.setDisable(chosen.isEmpty());
        Dialog<ButtonType> dialog = Dialogs.of(
                owner,
                "Export",
                Layouts.column(Buttons.choice(oneLevel, wholeWorld), verdict, preview),
                save,
                copy,
                ButtonType.CANCEL);
        wholeWorld.setSelected(chosen.isEmpty());
        wholeWorld.selectedProperty().addListener((property, old, now) -> prepare(dialog.getDialogPane()));
        prepare(dialog.getDialogPane());
        ButtonType answer = dialog.showAndWait().orElse(ButtonType.CANCEL);
        lane.cancel();
        Export ready = export;
        if (ready != null && answer.equals(copy)) {
            SystemClipboard.copy(ready.json());
            work.notices()
                    .tell("Copied " + Phrases.count(ready.world().fixtures().size(), "fixture") + " as JSON");
        } else if (ready != null && answer.equals(save)) {
            picker.pick(
                            owner,
                            FilePicker.Purpose.EXPORT,
                            origin.path(),
                            wholeWorld.isSelected()
                                    ? origin.name()
                                    : chosen.size() > 1
                                            ? "levels.json"
                                            : chosen.get(0).id() + ".json")
                    .ifPresent(path -> write(ready.world(), path, origin, owner));
        }
    }

    private void prepare(DialogPane pane) {
        export = null;
        World world = wholeWorld.isSelected() ? snapshot.world() : World.of(chosen);
        Stream.of(save, copy).forEach(type -> pane.lookupButton(type).setDisable(true));
        verdict.setText("Checking…");
        lane.run(() -> check(world), ready -> {
            export = ready;
            boolean fails = !ready.errors().isEmpty();
            preview.getItems().setAll(ready.lines());
            verdict.setText(
                    fails
                            ? "✗ This would fail miau verify.\n"
                                    + ready.errors().get(0)
                                    + (ready.errors().size() > 1
                                            ? "\n… and "
                                                    + Phrases.number(
                                                            ready.errors().size() - 1) + " more"
                                            : "")
                            : ready.drafts() > 0
                                    ? "⚠ This passes miau verify, but " + Phrases.count(ready.drafts(), "level")
                                            + " without a route would test nothing."
                                    : "✓ This passes miau verify.");
            Styles.state(verdict, "bad", fails);
            Styles.state(verdict, "doubtful", !fails && ready.drafts() > 0);
            Styles.state(verdict, "good", !fails && ready.drafts() == 0);
            Stream.of(save, copy)
                    .forEach(type ->
                            pane.lookupButton(type).setDisable(ready.json().isEmpty()));
            ((Button) pane.lookupButton(save)).setText(fails ? "Save anyway…" : save.getText());
            // It could not take the keyboard while it was off.
            pane.lookupButton(save).requestFocus();
        });
    }

    private static Export check(World world) {
        Checker checker = new Checker(world);
        List<String> errors = new ArrayList<>();
        for (Fixture fixture : world.fixtures()) {
            checker.verify(fixture, turn -> Workers.checkCancelled()).problems().stream()
                    .filter(Problem::isError)
                    .forEach(problem -> errors.add(WordText.quote(fixture.id() + ": " + problem.message(), 240)));
        }
        long drafts = world.fixtures().stream()
                .filter(fixture -> fixture.expected().route() == null)
                .count();
        try {
            String json = new String(WorldFile.format(world), StandardCharsets.UTF_8);
            return new Export(world, json, json.lines().limit(200_000).toList(), errors, drafts);
        } catch (IOException tooLarge) {
            return new Export(world, "", List.of(), List.of(String.valueOf(tooLarge.getMessage())), drafts);
        }
    }

    private void write(World world, Path path, WorldSource origin, Window owner) {
        lane.<Runnable>queue(
                () -> {
                    try {
                        requireOther(path, origin);
                        WorldFile.write(world, path);
                        return () -> work.notices()
                                .tell("Exported "
                                        + Phrases.count(world.fixtures().size(), "fixture") + " to " + path);
                    } catch (IOException failure) {
                        return () -> Dialogs.tell(owner, "Nothing was exported", String.valueOf(failure.getMessage()));
                    }
                },
                Runnable::run);
    }

    /** Refuses to let an export take the place of the open world. */
    static void requireOther(Path path, WorldSource origin) throws IOException {
        if (isOpenWorld(path, origin)) {
            throw new IOException(path + " is the open world. Use Save for that, or export to another file.");
        }
    }

    static boolean isOpenWorld(Path path, WorldSource origin) throws IOException {
        Path open = origin.path();
        return open != null && Files.exists(path) && Files.exists(open) && Files.isSameFile(path, open);
    }
}
