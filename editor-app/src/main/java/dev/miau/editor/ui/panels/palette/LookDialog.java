package dev.miau.editor.ui.panels.palette;

import dev.miau.editor.model.edits.Stamp;
import dev.miau.editor.persistence.ArtFile;
import dev.miau.editor.render.art.AppearanceResolver;
import dev.miau.editor.render.art.CellPainter;
import dev.miau.editor.render.art.SpriteCatalog;
import dev.miau.editor.text.Escapes;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Dialogs;
import dev.miau.editor.ui.controls.FxImages;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.engine.level.Thing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Asks which look a noun is to have: a bundled sprite, a PNG, or its usual one. */
final class LookDialog {
    private static final int TILE = 38;
    private static final int WIDTH = 440;
    private static final int MOST_WARNINGS = 20;

    /** With neither a sprite nor a picture, the noun gets its usual look. */
    record Choice(
            String noun, @Nullable String sprite, @Nullable Path picture) {}

    private LookDialog() {}

    static Optional<Choice> ask(
            Window owner,
            Settings settings,
            Set<String> nouns,
            String first,
            ArtFile.Loaded loaded,
            Function<Window, Optional<Path>> picker) {
        ComboBox<String> noun =
                Styles.named(new ComboBox<>(FXCollections.observableArrayList(nouns)), "look-noun", "The noun");
        noun.setValue(first);
        StackPane preview = new StackPane();
        Label now = Layouts.grow(Labels.label("", "muted"));
        FlowPane sprites = Styles.styled(new FlowPane(), "tiles");
        sprites.setPrefWrapLength(WIDTH);
        Label warnings = Labels.paragraph(
                loaded.warnings().stream()
                        .limit(MOST_WARNINGS)
                        .map(warning -> "⚠ " + Escapes.line(warning))
                        .collect(Collectors.joining("\n")),
                "state",
                "small");
        Styles.state(Styles.named(warnings, "look-warnings", "Warnings"), "doubtful", true);
        Label where = Labels.paragraph(
                "A click chooses. It is kept in " + ArtFile.NAME
                        + " beside the world, for every world in that folder, and is no step of Undo.",
                "muted",
                "small");
        VBox content = Layouts.column(Layouts.row(preview, noun, now), sprites, where);
        content.setPrefWidth(WIDTH);
        if (!loaded.warnings().isEmpty()) {
            content.getChildren().add(Dialogs.reserving(warnings, WIDTH, 70));
        }
        ButtonType picture = Dialogs.other("A PNG file…");
        ButtonType usual = Dialogs.other("Its usual look");
        Dialog<ButtonType> dialog = Dialogs.of(
                owner, "Choose a noun's look", Dialogs.focusing(content, noun), picture, usual, ButtonType.CANCEL);
        List<Choice> chosen = new ArrayList<>();
        for (String name : SpriteCatalog.nouns()) {
            sprites.getChildren().add(tile(name, settings, () -> {
                chosen.add(new Choice(noun.getValue(), name.toLowerCase(Locale.ROOT), null));
                dialog.close();
            }));
        }
        dialog.getDialogPane()
                .lookupButton(picture)
                .addEventFilter(
                        ActionEvent.ACTION,
                        event -> picker.apply(content.getScene().getWindow())
                                .ifPresentOrElse(
                                        file -> chosen.add(new Choice(noun.getValue(), null, file)), event::consume));
        Runnable show = () -> {
            String look = loaded.choices().get(noun.getValue());
            preview.getChildren().setAll(FxImages.of(settings, Stamp.object(noun.getValue()), TILE));
            now.setText(look == null ? "has its usual look" : "looks like " + Escapes.line(look));
            dialog.getDialogPane().lookupButton(usual).setDisable(look == null);
        };
        noun.valueProperty().addListener((property, old, value) -> show.run());
        show.run();
        return dialog.showAndWait()
                .filter(usual::equals)
                .map(any -> new Choice(noun.getValue(), null, null))
                .or(() -> chosen.stream().findFirst());
    }

    private static Button tile(String sprite, Settings settings, Runnable choose) {
        ImageView picture = new ImageView(FxImages.image(CellPainter.paint(
                AppearanceResolver.plain(Thing.Kind.OBJECT, sprite),
                (int) Math.round(TILE * settings.scale.get()),
                settings.theme.get())));
        picture.setFitWidth(TILE);
        picture.setFitHeight(TILE);
        String name = sprite.toLowerCase(Locale.ROOT);
        Button tile = Styles.named(Styles.styled(Buttons.button("", choose), "flat"), "look-" + name, name);
        tile.setGraphic(picture);
        tile.setStyle("-fx-padding: 2");
        Tooltips.tip(tile, () -> name);
        return tile;
    }
}
