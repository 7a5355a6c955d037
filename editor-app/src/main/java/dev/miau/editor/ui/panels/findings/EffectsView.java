package dev.miau.editor.ui.panels.findings;

import dev.miau.editor.model.analysis.TrialServices;
import dev.miau.editor.model.edits.Stamp;
import dev.miau.editor.model.tools.ToolController;
import dev.miau.editor.render.art.TrialColors;
import dev.miau.editor.text.TrialText;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Inspector;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.Scrolling;
import dev.miau.editor.ui.controls.SearchProgress;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.engine.level.Cell;
import dev.miau.engine.repair.Effect;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** The key to the colours of Try an edit, and what the brush would do in the cell pointed at. */
final class EffectsView extends VBox implements Inspector {
    private record KeyLine(Effect.Kind kind, String sign, String meaning) {}

    private static final List<KeyLine> KEY = List.of(
            new KeyLine(Effect.Kind.SAME, "=", "no change"),
            new KeyLine(Effect.Kind.LONGER, "+2", "a longer win"),
            new KeyLine(Effect.Kind.SHORTER, "−2", "a shorter win"),
            new KeyLine(Effect.Kind.NO_WIN, "×", "no win"),
            new KeyLine(Effect.Kind.BREAKS_CLAIM, "!", "a broken claim"),
            new KeyLine(Effect.Kind.NEW_WIN, "9", "a first win"),
            new KeyLine(Effect.Kind.NOT_ALLOWED, "–", "it would sink"),
            new KeyLine(Effect.Kind.UNKNOWN, "?", "not proven"));

    private final TrialServices trials;
    private final ToolController toolController;
    private final Label pointed = Labels.paragraph("", "strong");
    private final Button again;
    private final Label brush = Labels.hint("");

    EffectsView(TrialServices trials, ToolController toolController, ActionRegistry actions, Settings settings) {
        this.trials = trials;
        this.toolController = toolController;
        Styles.named(Styles.styled(this, "column"), "effects", "Try an edit");
        pointed.setId("effect");
        again = Styles.styled(
                Styles.named(Buttons.button("Search again", trials::restart), "try-again", "Search again"), "fix");
        FlowPane key = Styles.styled(new FlowPane(), "key");
        for (KeyLine line : KEY) {
            Label label = Labels.label(line.meaning, "small");
            label.setGraphic(new KeyTag(settings).show(line.sign, theme -> TrialColors.of(line.kind, theme)));
            key.getChildren().add(label);
        }
        getChildren()
                .addAll(
                        new SearchProgress(trials.effects(), actions.button(ActionId.CANCEL_SEARCH, "Cancel")),
                        Layouts.grow(Scrolling.scrolling(
                                Styles.styled(Layouts.column(again, key, pointed, brush), "inspector"))));
        new Redraw(this::update).after(toolController.changed());
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void update() {
        Layouts.show(again, trials.effects().wasStopped());
        Cell cell = toolController.aim();
        Stamp stamp = trials.brush().stamp();
        pointed.setText(trials.effects()
                .result()
                .map(effects -> effects.get(cell))
                .map(effect -> "At " + cell + ": " + TrialText.of(effect) + ".")
                .orElse(""));
        Layouts.show(pointed, !pointed.getText().isEmpty());
        brush.setText("Each cell shows what one more " + stamp + " would do there"
                + (trials.brush().replaces() ? ", in place of what the cell has" : "")
                + ". Choose another thing in the palette to try that.");
    }
}
