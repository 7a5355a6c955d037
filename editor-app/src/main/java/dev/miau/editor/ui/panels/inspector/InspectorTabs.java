package dev.miau.editor.ui.panels.inspector;

import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Inspector;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The inspectors, one at a time, and the strip of their tabs. The first that is added shows at first. */
public final class InspectorTabs extends StackPane {
    private final ActionRegistry actions;
    private final Settings settings;
    private final VBox strip = Styles.styled(new VBox(), "tabs");
    private final List<Tab> tabs = new ArrayList<>();
    private int chosen;

    private static final class Tab {
        private final ToggleButton button;
        private final Supplier<String> title;
        private final Supplier<Inspector> build;
        private @Nullable Inspector built;

        Tab(ToggleButton button, Supplier<String> title, Supplier<Inspector> build) {
            this.button = button;
            this.title = title;
            this.build = build;
        }

        Inspector inspector() {
            if (built == null) {
                built = build.get();
            }
            return built;
        }
    }

    public InspectorTabs(Workspace work, SearchServices searches, ActionRegistry actions, Settings settings) {
        this.actions = actions;
        this.settings = settings;
        Styles.styled(this, "panel");
        setMinHeight(0);
        setPrefHeight(0);
        strip.getChildren()
                .addAll(
                        actions.toggle(ActionId.SHOW_LEDGER, "Ledger", Feather.LIST),
                        actions.toggle(ActionId.SHOW_PARSE, "Parse", Feather.SHARE_2),
                        Layouts.spacer());
        actions.on(ActionId.RENAME_LEVEL, () -> {
            actions.run(ActionId.SHOW_LEVEL);
            ((LevelInspector) tabs.get(chosen).inspector()).editTitle();
        });
        settings.showInspector.addListener((property, old, now) -> update());
        new Redraw(this::update)
                .after(
                        work.document().changed(),
                        work.shown().changed(),
                        work.checks().changed(),
                        work.conflicts().changed(),
                        work.comparison().changed(),
                        searches.reviews().changed(),
                        work.playtest().changed());
    }

    /** Returns the tabs, which stay at the window's edge while the panel is folded. */
    public Region strip() {
        return strip;
    }

    /** Adds a tab, which the action shows. Its title is asked for again after each change. */
    public void add(ActionId act, Feather icon, Supplier<String> title, Supplier<Inspector> build) {
        int place = tabs.size();
        actions.on(act, () -> {
                    chosen = place;
                    settings.boardOnly.set(false);
                    settings.showInspector.set(true);
                    update();
                })
                .checked(() -> chosen == place && settings.showInspector.get());
        ToggleButton button = actions.toggle(act, title.get(), icon);
        button.setOnAction(event -> {
            actions.run(actions.isChecked(act) ? ActionId.SHOW_INSPECTOR : act);
            button.setSelected(actions.isChecked(act));
        });
        tabs.add(new Tab(button, title, build));
        strip.getChildren().add(button);
    }

    private void update() {
        tabs.forEach(tab -> tab.button.setText(tab.title.get()));
        if (!settings.showInspector.get()) {
            getChildren().clear();
            return;
        }
        Inspector inspector = tabs.get(chosen).inspector();
        if (!getChildren().contains(inspector.node())) {
            getChildren().setAll(inspector.node());
        }
        inspector.update();
    }
}
