package dev.miau.editor.ui.panels.findings;

import dev.miau.editor.model.analysis.HintFinder;
import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.analysis.SolverSession;
import dev.miau.editor.model.analysis.TrialServices;
import dev.miau.editor.model.workspace.Highlight;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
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

    public static void bind(Workspace work, SearchServices searches, ActionRegistry actions, Settings settings) {
        SolverSession solverSession = searches.solverSession();
        actions.on(ActionId.SOLVE, () -> {
            solverSession.solve();
            searches.trials().show(TrialServices.View.FINDINGS);
            actions.run(ActionId.SHOW_SOLVER);
        });
        actions.on(ActionId.FIND_SHORTCUTS, () -> {
            solverSession.findShortcuts();
            searches.trials().show(TrialServices.View.FINDINGS);
            actions.run(ActionId.SHOW_SOLVER);
        });
        actions.on(ActionId.FIND_POSSIBLE, () -> {
            solverSession.findPossibleRules();
            actions.run(ActionId.SHOW_POSSIBLE);
        });
        actions.on(ActionId.CANCEL_SEARCH, () -> {
                    searches.trials().cancel();
                    if (solverSession.isRunning()) {
                        solverSession.cancel();
                    }
                })
                .when(() -> solverSession.isRunning() || searches.trials().isRunning());
        solverSession.changed().listen(actions::refresh);

        actions.on(ActionId.HINT, searches.hints()::ask)
                .when(() -> work.playtest().isCatchingUp()
                        || work.playtest()
                                .shown()
                                .filter(now -> now.state().status() == Status.PLAYING)
                                .isPresent());
        searches.hints()
                .changed()
                .listen(() -> searches.hints()
                        .hint()
                        .map(HintFinder.Hint::move)
                        .ifPresent(move -> ringNextCells(work, move)));

        BooleanProperty automatic = settings.searchAfterEdits;
        actions.on(ActionId.SEARCH_AFTER_EDITS, () -> automatic.set(!automatic.get()))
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
        work.highlighter().reveal(Highlight.NONE.withCells(cells));
    }
}
