package dev.miau.editor.ui.panels.overview;

import dev.miau.editor.model.analysis.BatchCheck;
import dev.miau.editor.text.Escapes;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** How the check of many levels is getting on, with Cancel, and then what it came to. */
final class CheckProgress extends HBox {
    CheckProgress(BatchCheck check) {
        Styles.styled(this, "row");
        ProgressBar bar = Layouts.rigid(Styles.named(new ProgressBar(0), "check-progress", "Levels checked"));
        bar.setPrefWidth(180);
        Label text = Layouts.grow(Labels.label(""));
        text.setId("check-summary");
        Tooltips.tip(text, text::getText);
        Button cancel = Styles.styled(Buttons.button("Cancel", check::cancel), "fix");
        cancel.setId("cancel-check");
        Button dismiss = Buttons.button(Feather.X, "Dismiss", check::dismiss);
        Stream.of(cancel, dismiss).forEach(button -> button.setFocusTraversable(false));
        getChildren().addAll(bar, text, cancel, dismiss);
        Layouts.show(this, false);
        new Redraw(() -> {
                    Layouts.show(this, !check.text().isEmpty());
                    Layouts.show(bar, check.isRunning());
                    Layouts.show(cancel, check.isRunning());
                    Layouts.show(dismiss, !check.isRunning());
                    bar.setProgress(check.share());
                    text.setText(Escapes.line(check.text()));
                })
                .after(check.changed());
    }
}
