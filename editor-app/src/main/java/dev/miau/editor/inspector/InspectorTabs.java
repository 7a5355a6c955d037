package dev.miau.editor.inspector;

import dev.miau.editor.document.Workspace;
import dev.miau.editor.ui.Act;
import dev.miau.editor.ui.Actions;
import dev.miau.editor.ui.Context;
import dev.miau.editor.ui.Redraw;
import dev.miau.editor.ui.Ui;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The inspectors, one at a time. */
public final class InspectorTabs extends VBox {
    private record Guest(Node node) implements Inspector {
        @Override
        public void update() {}
    }

    private final Context context;
    private final StackPane body = Ui.grow(new StackPane());
    private final Map<Act, Inspector> built = new EnumMap<>(Act.class);
    private final ToggleButton problems;
    private final Supplier<Node> solverPanel;
    private Act chosen = Act.SHOW_CELL;

    /** The solver's panel is a view of its own, which keeps itself up to date. */
    public InspectorTabs(Context context, Supplier<Node> solverPanel) {
        this.solverPanel = solverPanel;
        this.context = context;
        Ui.styled(this, "panel");
        body.setMinHeight(0);
        body.setPrefHeight(0);
        Actions actions = context.actions();
        for (Act tab : List.of(Act.SHOW_CELL, Act.SHOW_MECHANICS, Act.SHOW_LEVEL, Act.SHOW_PROBLEMS, Act.SHOW_SOLVER)) {
            actions.on(tab, () -> show(tab)).checked(() -> chosen == tab);
        }
        actions.on(Act.RENAME_LEVEL, () -> ((LevelInspector) show(Act.SHOW_LEVEL)).editTitle());
        problems = actions.toggle(Act.SHOW_PROBLEMS, "Problems");
        getChildren()
                .addAll(
                        Ui.styled(
                                Ui.row(
                                        actions.toggle(Act.SHOW_CELL, "Cell"),
                                        actions.toggle(Act.SHOW_MECHANICS, "Mechanics"),
                                        actions.toggle(Act.SHOW_LEVEL, "Level"),
                                        problems,
                                        actions.toggle(Act.SHOW_SOLVER, "Solver")),
                                "tight",
                                "tabs"),
                        body);
        Workspace work = context.work();
        new Redraw(() -> show(chosen))
                .after(
                        work.document().changed(),
                        work.shown().changed(),
                        work.checks().changed(),
                        work.playtest().changed());
        context.settings().onLookChange(() -> {
            built.remove(Act.SHOW_CELL);
            show(chosen);
        });
    }

    private Inspector show(Act tab) {
        chosen = tab;
        Inspector inspector = built.computeIfAbsent(tab, it -> switch (it) {
            case SHOW_CELL -> new CellInspector(context);
            case SHOW_MECHANICS -> new MechanicsInspector(context);
            case SHOW_LEVEL -> new LevelInspector(context);
            case SHOW_SOLVER -> new Guest(solverPanel.get());
            default -> new ProblemsInspector(context);
        });
        if (!body.getChildren().contains(inspector.node())) {
            body.getChildren().setAll(inspector.node());
        }
        inspector.update();
        int count = context.work()
                .checks()
                .latest(context.work().now().key())
                .map(health -> health.problems().size())
                .orElse(0);
        problems.setText(count == 0 ? "Problems" : "Problems " + (count > 99 ? "99+" : count));
        return inspector;
    }
}
