package dev.miau.editor.ui.panels.intent;

import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** What the actions on claims do, and whether the inspector shows its suggestions. */
public final class IntentActions {

    private @Nullable BoundLevel suggesting;

    public IntentActions(Workspace work, SearchServices searches, ActionRegistry actions, Window owner) {
        actions.on(ActionId.ADD_CLAIM, () -> {
            actions.run(ActionId.SHOW_INTENT);
            ClaimDialog.ask(owner, work, searches.reviews().facts(), null);
        });
        actions.on(ActionId.CHECK_CLAIMS, () -> {
                    searches.solverSession().checkClaims();
                    actions.run(ActionId.SHOW_INTENT);
                })
                .when(() -> !work.now().fixture().intent().claims().isEmpty());
        actions.on(ActionId.SUGGEST_CLAIMS, () -> {
            suggesting = work.document().bind();
            searches.solverSession().checkTurningPoints();
            actions.run(ActionId.SHOW_INTENT);
        });
    }

    boolean isSuggesting() {
        return suggesting != null && suggesting.isShown();
    }

    void stopSuggesting() {
        suggesting = null;
    }
}
