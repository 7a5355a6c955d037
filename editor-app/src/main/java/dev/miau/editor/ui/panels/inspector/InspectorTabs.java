package dev.miau.editor.ui.panels.inspector;

import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Inspector;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The inspectors, one at a time. The first that is added shows at first. */
public final class InspectorTabs extends VBox {
    private final ActionRegistry actions;
    private final FlowPane buttons = Styles.styled(new FlowPane(), "tabs");
    private final StackPane body = Layouts.grow(new StackPane());
    private final List<Tab> tabs = new ArrayList<>();
    private int chosen;

    private static final class Tab {
        private final ToggleButton button;
        private final Supplier<String> title;
        private final Supplier<Inspector> build;
        private @Nullable Inspector built;

        private final BooleanSupplier isWanted;

        Tab(ToggleButton button, Supplier<String> title, Supplier<Inspector> build, BooleanSupplier isWanted) {
            this.isWanted = isWanted;
            this.button = button;
            this.title = title;
            this.build = build;
        }
    }

    public InspectorTabs(Workspace work, SearchServices searches, ActionRegistry actions) {
        this.actions = actions;
        Styles.styled(this, "panel");
        body.setMinHeight(0);
        body.setPrefHeight(0);
        getChildren().addAll(buttons, body);
        actions.on(ActionId.RENAME_LEVEL, () -> {
            actions.run(ActionId.SHOW_LEVEL);
            ((LevelInspector) show(chosen)).editTitle();
        });
        new Redraw(() -> show(chosen))
                .after(
                        work.document().changed(),
                        work.shown().changed(),
                        work.checks().changed(),
                        work.conflicts().changed(),
                        work.comparison().changed(),
                        searches.reviews().changed(),
                        work.playtest().changed());
    }

    /** Adds a tab, which the action shows. Its title is asked for again after each change. */
    public void add(ActionId act, Supplier<String> title, Supplier<Inspector> build) {
        add(act, title, build, () -> true);
    }

    /** Does the same with a tab that takes room only while it is wanted, or shows. */
    public void add(ActionId act, Supplier<String> title, Supplier<Inspector> build, BooleanSupplier isWanted) {
        int place = tabs.size();
        actions.on(act, () -> show(place)).checked(() -> chosen == place);
        tabs.add(new Tab(actions.toggle(act, title.get()), title, build, isWanted));
        buttons.getChildren().add(tabs.get(place).button);
    }

    private Inspector show(int place) {
        chosen = place;
        Tab tab = tabs.get(place);
        if (tab.built == null) {
            tab.built = tab.build.get();
        }
        if (!body.getChildren().contains(tab.built.node())) {
            body.getChildren().setAll(tab.built.node());
        }
        tab.built.update();
        for (Tab each : tabs) {
            each.button.setText(each.title.get());
            Layouts.show(each.button, each.equals(tab) || each.isWanted.getAsBoolean());
        }
        return tab.built;
    }
}
