package dev.miau.editor.ui.window;

import dev.miau.editor.persistence.DataFolder;
import dev.miau.editor.text.Version;
import dev.miau.editor.ui.controls.Dialogs;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** The About box, and the notices of the software that the editor carries. */
final class AboutDialog {
    private AboutDialog() {}

    static void show(Window owner, DataFolder data) {
        Hyperlink notices =
                Styles.named(new Hyperlink("Third-party notices"), "third-party", "Show the third-party notices");
        VBox content = Layouts.column(
                Labels.paragraph("Miau Editor " + Version.number(), "dialog-title"),
                Labels.paragraph(
                        "A level editor for rule-pushing puzzles.\n\nPreferences, recovery copies and the error log are in "
                                + data.root()),
                Labels.paragraph("This software is based in part on the work of the Independent JPEG Group.", "muted"),
                notices);
        content.setPrefWidth(500);
        Dialog<ButtonType> dialog = Dialogs.of(owner, "Miau Editor", content, ButtonType.OK);
        notices.setOnAction(event -> showNotices(content.getScene().getWindow()));
        Dialogs.focusing(content, dialog.getDialogPane().lookupButton(ButtonType.OK));
        dialog.showAndWait();
    }

    private static void showNotices(Window owner) {
        ListView<String> lines = Layouts.grow(Styles.named(
                Styles.styled(new ListView<>(), "lines", "code"), "third-party-text", "Third-party notices"));
        lines.setFixedCellSize(18);
        lines.setPrefSize(800, 560);
        lines.getItems().setAll(read().lines().toList());
        Dialogs.of(owner, "Third-party notices", Dialogs.focusing(lines, lines), ButtonType.CLOSE)
                .showAndWait();
    }

    /** The build writes it. */
    private static String read() {
        try (InputStream in = AboutDialog.class.getResourceAsStream("/META-INF/THIRD-PARTY-NOTICES.txt")) {
            return new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
