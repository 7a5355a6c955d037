package dev.miau.editor.ui.panels.filemenu;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.analysis.LevelVerdict;
import dev.miau.editor.model.edits.LevelSetEdits;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.persistence.WorldSource;
import dev.miau.editor.render.art.NounArt;
import dev.miau.editor.share.PlaytestPage;
import dev.miau.editor.text.Escapes;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.WordText;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Dialogs;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.StatusLabels;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.engine.check.Checker;
import dev.miau.engine.file.AtomicFiles;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Asks which levels a playtester is to get, says what the page will hold, and writes it. */
final class ShareDialog {
    private static final int WIDTH = 480;

    private final Workspace work;
    private final World world;
    private final List<Fixture> chosen;
    private final Workers.Lane lane;
    private final Label verdict = Labels.paragraph("", "state");
    private final ButtonType save = Dialogs.confirm("Save the page…");
    private final ToggleButton wholeWorld =
            Styles.named(new ToggleButton("The whole world"), "share-world", "Share the whole world");
    private List<Fixture> playable = List.of();

    ShareDialog(Workspace work, Set<Integer> levels, Workers.Lane lane) {
        this.work = work;
        this.lane = lane;
        world = work.now().world();
        chosen = LevelSetEdits.fixtures(work.now(), levels);
    }

    void show(Window owner, FilePicker picker, WorldSource origin, NounArt art) {
        String these = chosen.size() > 1 ? "These " + Phrases.count(chosen.size(), "level") : "This level";
        ToggleButton some =
                Styles.named(new ToggleButton(these), "share-level", "Share " + these.toLowerCase(Locale.ROOT));
        some.setDisable(chosen.isEmpty());
        verdict.setId("share-verdict");
        VBox content = Layouts.column(
                Buttons.choice(wholeWorld, some),
                Labels.paragraph(
                        "The page is one file that plays in any browser, with no connection. It holds the boards, their titles and the art, and no route, notes or claims."),
                Labels.paragraph(
                        "Testers send back a record of their play. Open it with File > Open playtest records.",
                        "muted"),
                Dialogs.reserving(verdict, WIDTH, 56));
        content.setPrefWidth(WIDTH);
        Dialog<ButtonType> dialog = Dialogs.of(owner, "Share for playtesting", content, save, ButtonType.CANCEL);
        some.setSelected(chosen.size() > 1);
        Node button = dialog.getDialogPane().lookupButton(save);
        wholeWorld.selectedProperty().addListener((property, old, now) -> check(button));
        check(button);
        ButtonType answer = dialog.showAndWait().orElse(ButtonType.CANCEL);
        lane.cancel();
        if (answer.equals(save)) {
            String title = PlaytestPage.titleOf(origin.name());
            String name = playable.size() == 1 && !wholeWorld.isSelected()
                    ? playable.get(0).id()
                    : title;
            picker.pick(owner, FilePicker.Purpose.SHARE, origin.path(), name + ".html")
                    .ifPresent(
                            path -> lane.<Runnable>queue(() -> write(title, art, path, origin, owner), Runnable::run));
        }
    }

    private void check(Node button) {
        List<Fixture> wanted = wholeWorld.isSelected() ? world.fixtures() : chosen;
        button.setDisable(true);
        verdict.setText("Checking…");
        lane.run(
                () -> {
                    Checker checker = new Checker(world);
                    return wanted.stream()
                            .collect(Collectors.partitioningBy(fixture ->
                                    checker.inspect(fixture).whyUnplayable().isEmpty()));
                },
                parts -> {
                    playable = parts.getOrDefault(true, List.of());
                    List<String> leftOut = parts.getOrDefault(false, List.of()).stream()
                            .map(fixture -> WordText.quote(fixture.id()))
                            .toList();
                    StatusLabels.show(
                            verdict,
                            leftOut.isEmpty()
                                    ? LevelVerdict.Grade.PROVEN
                                    : playable.isEmpty() ? LevelVerdict.Grade.FAILED : LevelVerdict.Grade.SHORTCUT,
                            Phrases.count(playable.size(), "level") + " can be played."
                                    + (leftOut.isEmpty()
                                            ? ""
                                            : " Left out for errors, which Problems lists: "
                                                    + Escapes.line(Phrases.list(leftOut)) + "."));
                    button.setDisable(playable.isEmpty());
                    button.requestFocus();
                });
    }

    private Runnable write(String title, NounArt art, Path path, WorldSource origin, Window owner) {
        try {
            ExportDialog.requireOther(path, origin);
            AtomicFiles.write(path, PlaytestPage.of(title, playable, art));
            return () -> work.notices()
                    .tell("Wrote " + Phrases.count(playable.size(), "level") + " to " + path
                            + ". Send that file to your testers");
        } catch (IOException failure) {
            return () ->
                    Dialogs.tell(owner, "No page was written", Phrases.capital(String.valueOf(failure.getMessage())));
        }
    }
}
