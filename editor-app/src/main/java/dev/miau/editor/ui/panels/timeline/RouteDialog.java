package dev.miau.editor.ui.panels.timeline;

import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.document.Notices;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.controls.Dialogs;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.TextFields;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Route;
import java.util.Optional;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.stage.Window;

/** Takes a typed or pasted route, and points out a bad letter. */
final class RouteDialog {
    private RouteDialog() {}

    static Optional<Route> ask(Window owner, String letters, BoundLevel level, Notices notices) {
        TextField field = TextFields.field("route-field", "Route", "RRUULD");
        field.setPrefWidth(440);
        Label verdict = Labels.paragraph("", "state");
        verdict.setId("route-verdict");
        ButtonType play = Dialogs.confirm("Play it");
        Dialog<ButtonType> dialog = Dialogs.of(
                owner,
                "Type or paste a route",
                Dialogs.focusing(
                        Layouts.column(
                                Labels.label("The letters U, D, L and R. Small letters and spaces are fine."),
                                field,
                                Dialogs.reserving(verdict, 440, 36),
                                Labels.label("It goes on the timeline, where you can keep or pin it.", "muted")),
                        field),
                play,
                ButtonType.CANCEL);
        Runnable check = () -> {
            Optional<String> fault = fault(field.getText());
            verdict.setText(fault.orElseGet(
                    () -> Phrases.count(Route.tidy(field.getText()).length(), "move")));
            Styles.state(verdict, "bad", fault.isPresent());
            dialog.getDialogPane().lookupButton(play).setDisable(fault.isPresent());
        };
        field.textProperty().addListener((property, old, text) -> check.run());
        field.setText(letters);
        check.run();
        return Dialogs.showFor(dialog, "The route", level, fixture -> level.isShown(), notices)
                ? Optional.of(Route.parse(field.getText()))
                : Optional.empty();
    }

    private static Optional<String> fault(String text) {
        try {
            return Route.parse(text).length() > Limits.MOVES
                    ? Optional.of("The limit is " + Phrases.count(Limits.MOVES, "move") + " a route")
                    : Optional.empty();
        } catch (IllegalArgumentException badLetter) {
            String good = Route.tidy(text).split("[^UDLR]", 2)[0];
            String lead = good.isEmpty()
                    ? ""
                    : ", after " + (good.length() > 8 ? "…" + good.substring(good.length() - 8) : good);
            return Optional.of(
                    Phrases.capital(String.valueOf(badLetter.getMessage())).replaceFirst(", but", lead + ", but"));
        }
    }
}
