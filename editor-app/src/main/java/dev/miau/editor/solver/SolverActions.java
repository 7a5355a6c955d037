package dev.miau.editor.solver;

import dev.miau.editor.document.Light;
import dev.miau.editor.search.Hints;
import dev.miau.editor.search.Investigation;
import dev.miau.editor.search.Searches;
import dev.miau.editor.ui.Act;
import dev.miau.editor.ui.Actions;
import dev.miau.editor.ui.Context;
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

    public static void bind(Context context) {
        Actions actions = context.actions();
        Searches searches = context.searches();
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
                .when(() -> context.playtest().isCatchingUp()
                        || context.playtest()
                                .shown()
                                .filter(now -> now.state().status() == Status.PLAYING)
                                .isPresent());
        searches.hints()
                .changed()
                .listen(() ->
                        searches.hints().hint().map(Hints.Hint::move).ifPresent(move -> ringNextCells(context, move)));

        BooleanProperty automatic = context.settings().searchAfterEdits;
        actions.on(Act.SEARCH_AFTER_EDITS, () -> automatic.set(!automatic.get()))
                .checked(automatic::get);
        automatic.addListener((property, old, on) -> searches.setAutomatic(on));
        searches.setAutomatic(automatic.get());
    }

    private static void ringNextCells(Context context, Move move) {
        State state = context.playtest().shown().orElseThrow().state();
        Set<Cell> cells = state.things().stream()
                .filter(thing -> !thing.isWord() && state.ledger().holds(Rule.of(thing.name(), Property.YOU)))
                .map(thing ->
                        new Cell(thing.cell().x() + move.dx(), thing.cell().y() + move.dy()))
                .filter(state.level()::contains)
                .collect(Collectors.toSet());
        context.work().spotlight().reveal(Light.NONE.withCells(cells));
    }
}
