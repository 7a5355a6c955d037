package dev.miau.editor.ui.panels.findings;

import dev.miau.editor.model.analysis.Hints;
import dev.miau.editor.model.analysis.Investigation;
import dev.miau.editor.model.analysis.Searches;
import dev.miau.editor.model.workspace.Light;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.actions.Act;
import dev.miau.editor.ui.actions.Actions;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Status;
import dev.miau.engine.play.State;
import dev.miau.engine.rules.Rule;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;

/** What the actions of the Solve menu do. */
public final class SolverActions {
    private SolverActions() {}

    public static void bind(Workspace work, Searches searches, Actions actions, Settings settings) {
        Investigation investigation = searches.investigation();
        actions.on(Act.SOLVE, () -> {
            investigation.solve();
            actions.run(Act.SHOW_SOLVER);
        });
        actions.on(Act.FIND_SHORTCUTS, () -> {
            investigation.findShortcuts();
            actions.run(Act.SHOW_SOLVER);
        });
        actions.on(Act.CANCEL_SEARCH, investigation::cancel).when(investigation::isRunning);
        investigation.changed().listen(actions::refresh);

        actions.on(Act.HINT, searches.hints()::ask)
                .when(() -> work.playtest().isCatchingUp()
                        || work.playtest()
                                .shown()
                                .filter(now -> now.state().status() == Status.PLAYING)
                                .isPresent());
        searches.hints()
                .changed()
                .listen(() ->
                        searches.hints().hint().map(Hints.Hint::move).ifPresent(move -> ringNextCells(work, move)));

        BooleanProperty automatic = settings.searchAfterEdits;
        actions.on(Act.SEARCH_AFTER_EDITS, () -> automatic.set(!automatic.get()))
                .checked(automatic::get);
        automatic.addListener((property, old, on) -> searches.setAutomatic(on));
        searches.setAutomatic(automatic.get());
    }

    private static void ringNextCells(Workspace work, Move move) {
        State state = work.playtest().shown().orElseThrow().state();
        Set<Cell> cells = state.things().stream()
                .filter(thing -> !thing.isWord() && state.ledger().holds(Rule.of(thing.name(), Property.YOU)))
                .map(thing ->
                        new Cell(thing.cell().x() + move.dx(), thing.cell().y() + move.dy()))
                .filter(state.level()::contains)
                .collect(Collectors.toSet());
        work.spotlight().reveal(Light.NONE.withCells(cells));
    }
}
