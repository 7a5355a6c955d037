package dev.miau.editor.ui.panels.findings;

import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.analysis.TrialServices;
import dev.miau.editor.model.tools.ToolController;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Inspector;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The Solver tab: the findings, and the three kinds of trial. Leaving the tab takes a trial's marks off the board, and ends its work. */
public final class SolverTab extends VBox implements Inspector {
    private final TrialServices trials;
    private final Map<TrialServices.View, ToggleButton> buttons = new EnumMap<>(TrialServices.View.class);
    private final Map<TrialServices.View, Inspector> built = new EnumMap<>(TrialServices.View.class);
    private final Function<TrialServices.View, Inspector> build;
    private final StackPane body = Layouts.grow(new StackPane());

    public SolverTab(
            Workspace work,
            SearchServices searches,
            ToolController toolController,
            ActionRegistry actions,
            Keymap keymap,
            Settings settings) {
        trials = searches.trials();
        build = view -> switch (view) {
            case FINDINGS -> new FindingsView(work, searches, actions, keymap);
            case FIXES -> new FixesView(work, trials, actions, keymap);
            case ROLES -> new RolesView(work, trials, toolController, actions, settings);
            case EFFECTS -> new EffectsView(trials, toolController, actions, settings);
        };
        Styles.styled(this, "column");
        addButton(TrialServices.View.FINDINGS, "Findings", () -> "What the searches have found and proven");
        addButton(
                TrialServices.View.FIXES,
                "Fixes",
                () -> keymap.withKey("Small edits that close the shortcuts", ActionId.SUGGEST_FIXES));
        addButton(
                TrialServices.View.ROLES,
                "What matters",
                () -> keymap.withKey("What each thing is for", ActionId.WHAT_MATTERS));
        addButton(
                TrialServices.View.EFFECTS,
                "Try an edit",
                () -> keymap.withKey("What the brush would do in each cell", ActionId.TRY_EDIT));
        buttons.forEach((view, button) -> button.addEventHandler(ActionEvent.ACTION, event -> {
            if (view != TrialServices.View.FINDINGS) {
                work.playtest().setPlaying(false);
            }
            trials.show(view);
        }));
        body.setMinHeight(0);
        getChildren()
                .addAll(Styles.styled(Buttons.choice(buttons.values().toArray(ToggleButton[]::new)), "views"), body);
        parentProperty().addListener((property, old, parent) -> {
            if (parent == null) {
                trials.show(TrialServices.View.FINDINGS);
            }
        });
        new Redraw(() -> {
                    if (getParent() != null) {
                        update();
                    }
                })
                .after(trials.changed());
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void update() {
        Inspector view = built.computeIfAbsent(trials.view(), build);
        Objects.requireNonNull(buttons.get(trials.view())).setSelected(true);
        if (!body.getChildren().contains(view.node())) {
            body.getChildren().setAll(view.node());
        }
        view.update();
    }

    private void addButton(TrialServices.View view, String text, Supplier<String> tip) {
        ToggleButton button =
                Styles.named(new ToggleButton(text), "view-" + view.name().toLowerCase(Locale.ROOT), text);
        Tooltips.tip(button, tip);
        buttons.put(view, button);
    }
}
