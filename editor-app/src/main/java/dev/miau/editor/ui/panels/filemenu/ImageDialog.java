package dev.miau.editor.ui.panels.filemenu;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.persistence.WorldSource;
import dev.miau.editor.render.art.NounArt;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.render.export.FramePainter;
import dev.miau.editor.render.export.GifAnimator;
import dev.miau.editor.render.export.ImageFormat;
import dev.miau.editor.render.export.ImageLayout;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Dialogs;
import dev.miau.editor.ui.controls.FxImages;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.engine.file.AtomicFiles;
import dev.miau.engine.file.PathNames;
import dev.miau.engine.level.Level;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;

/** Previews a PNG of the turn shown or a GIF of the route on the timeline, and writes it. */
final class ImageDialog {
    private static final int PREVIEW_WIDTH = 660;
    private static final int PREVIEW_HEIGHT = 360;

    private final Workspace work;
    private final Workers.Lane lane;
    private final Window owner;
    private final FilePicker picker;
    private final WorldSource origin;
    private final ImageSubject subject;
    private final NounArt art;

    private final ToggleButton animated = toggle("The route (GIF)", "image-gif", "Animate the route on the timeline");
    private final ToggleButton light = toggle("Light", "image-light", "Light theme");
    private final ToggleButton small = toggle("Small", "image-small", "Small cells");
    private final ToggleButton large = toggle("Large", "image-large", "Large cells");
    private final HBox choices;
    private final Label summary = Labels.paragraph("", "state");
    private final ImageView preview = Styles.named(new ImageView(), "image-preview", "Preview of the image");
    private final ProgressBar progress = Styles.named(new ProgressBar(), "image-progress", "How much is drawn");
    private final Dialog<ButtonType> dialog;
    private final Node save;

    ImageDialog(
            Workspace work, Settings settings, Workers.Lane lane, Window owner, FilePicker picker, WorldSource origin) {
        this.work = work;
        this.lane = lane;
        art = settings.art.get();
        this.owner = owner;
        this.picker = picker;
        this.origin = origin;
        subject = ImageSubject.of(work);
        ToggleButton medium = toggle("Medium", "image-medium", "Medium cells");
        choices = Layouts.row(
                Buttons.choice(toggle("This turn (PNG)", "image-png", "Draw the turn shown"), animated),
                Layouts.spacer(),
                Buttons.choice(small, medium, large),
                Buttons.choice(toggle("Dark", "image-dark", "Dark theme"), light));
        medium.setSelected(true);
        light.setSelected(settings.theme.get() == Theme.LIGHT);
        animated.setDisable(subject.route().length() == 0);
        summary.setId("image-summary");
        summary.setPrefWidth(PREVIEW_WIDTH);
        preview.setPreserveRatio(true);
        progress.setMaxWidth(Double.MAX_VALUE);
        StackPane previewPane = Layouts.grow(Styles.styled(new StackPane(preview), "image-frame"));
        previewPane.setPrefSize(PREVIEW_WIDTH + 16, PREVIEW_HEIGHT + 16);
        previewPane.setMinHeight(0);
        ButtonType saving = Dialogs.confirm("Save to a file…");
        dialog = Dialogs.of(
                owner,
                "Export image",
                Layouts.column(choices, summary, previewPane, progress),
                saving,
                ButtonType.CANCEL);
        save = dialog.getDialogPane().lookupButton(saving);
    }

    void show() {
        Stream.of(animated, light, small, large)
                .forEach(button -> button.selectedProperty().addListener((property, old, now) -> refresh()));
        save.addEventFilter(ActionEvent.ACTION, event -> {
            // The dialog stays while the file is drawn, to show how far that is and to let it be cancelled.
            event.consume();
            pickFile().ifPresent(this::draw);
        });
        setDrawing(false);
        refresh();
        dialog.showAndWait();
        lane.cancel();
    }

    private static ToggleButton toggle(String text, String id, String name) {
        return Styles.named(new ToggleButton(text), id, name);
    }

    private ImageFormat format() {
        return animated.isSelected() ? ImageFormat.GIF : ImageFormat.PNG;
    }

    private ImageLayout sheet() {
        Level level = subject.fixture().level();
        int usual = ImageLayout.usualCell(level, format());
        int cell = small.isSelected() ? usual * 2 / 3 : large.isSelected() ? usual * 2 : usual;
        return ImageLayout.of(
                level,
                Math.max(ImageLayout.SMALLEST_CELL, Math.min(cell, ImageLayout.largestCell(level))),
                light.isSelected() ? Theme.LIGHT : Theme.DARK,
                art);
    }

    private void refresh() {
        ImageFormat format = format();
        ImageLayout sheet = sheet();
        say(subject.describe(format, sheet), false);
        // A preview is scaled down anyway, so a huge level's need not be drawn in full.
        Level level = subject.fixture().level();
        ImageLayout drawn = ImageLayout.of(
                level, Math.min(sheet.cell(), 2 * ImageLayout.usualCell(level, ImageFormat.GIF)), sheet.theme(), art);
        attempt(() -> new FramePainter(drawn).paint(subject.preview(format)), picture -> {
            preview.setImage(FxImages.image(picture));
            preview.setFitWidth(Math.min(PREVIEW_WIDTH, picture.getWidth()));
            preview.setFitHeight(Math.min(PREVIEW_HEIGHT, picture.getHeight()));
        });
    }

    private Optional<Path> pickFile() {
        ImageFormat format = format();
        FilePicker.Purpose purpose = format == ImageFormat.PNG ? FilePicker.Purpose.PNG : FilePicker.Purpose.GIF;
        Optional<Path> path = picker.pick(
                dialog.getDialogPane().getScene().getWindow(), purpose, origin.path(), subject.fileName(format));
        if (path.isPresent() && !ImageFormat.of(path.get()).equals(Optional.of(format))) {
            say("Nothing was exported: the name must end in " + format.extension() + ".", true);
            return Optional.empty();
        }
        return path;
    }

    private void draw(Path path) {
        ImageFormat format = format();
        ImageLayout sheet = sheet();
        double turns = subject.route().length();
        setDrawing(true);
        say("Drawing…", false);
        attempt(
                () -> subject.encode(
                        format, sheet, done -> Platform.runLater(() -> progress.setProgress(done / turns))),
                bytes -> {
                    dialog.close();
                    lane.queue(() -> write(bytes, path), Runnable::run);
                });
    }

    /** Draws in the background. If that is refused, the dialog says why and can be tried again. */
    private <T> void attempt(Supplier<T> job, Consumer<T> then) {
        lane.<Runnable>run(
                () -> {
                    try {
                        T result = job.get();
                        return () -> then.accept(result);
                    } catch (GifAnimator.TooLarge limit) {
                        return () -> refuse(limit.getMessage() + ". Choose a smaller size.");
                    } catch (OutOfMemoryError full) {
                        return () -> refuse("there is too little memory. Choose a smaller size.");
                    }
                },
                Runnable::run);
    }

    /** Returns what to tell the author. */
    private Runnable write(byte[] bytes, Path path) {
        try {
            ExportDialog.requireOther(path, origin);
            AtomicFiles.write(path, bytes);
            return () -> work.notices().tell("Exported the image to " + PathNames.of(path));
        } catch (IOException failure) {
            return () -> Dialogs.tell(owner, "Nothing was exported", String.valueOf(failure.getMessage()));
        }
    }

    private void refuse(String why) {
        setDrawing(false);
        say("Nothing was exported: " + why, true);
    }

    private void setDrawing(boolean drawing) {
        choices.setDisable(drawing);
        save.setDisable(drawing);
        progress.setProgress(drawing ? ProgressBar.INDETERMINATE_PROGRESS : 0);
        progress.setVisible(drawing);
    }

    private void say(String text, boolean bad) {
        summary.setText(text);
        Styles.state(summary, "bad", bad);
    }
}
