package dev.miau.editor.ui.panels.findings;

import dev.miau.editor.model.analysis.TrialServices;
import dev.miau.editor.model.tools.ToolSettings;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import java.util.Map;
import java.util.function.Consumer;

/** What the actions that try edits do. Each leaves Play, since its marks are about the level and not about a turn. */
public final class TrialActions {
    private TrialActions() {}

    public static void bind(Workspace work, TrialServices trials, ToolSettings toolSettings, ActionRegistry actions) {
        Consumer<TrialServices.View> show = view -> {
            actions.run(ActionId.SHOW_SOLVER);
            work.playtest().setPlaying(false);
            trials.show(view);
        };
        actions.on(ActionId.SUGGEST_FIXES, () -> {
            show.accept(TrialServices.View.FIXES);
            trials.fixes().suggest();
        });
        actions.on(ActionId.SIMPLIFY, () -> {
            show.accept(TrialServices.View.ROLES);
            trials.roles().simplify();
        });
        Map.of(ActionId.WHAT_MATTERS, TrialServices.View.ROLES, ActionId.TRY_EDIT, TrialServices.View.EFFECTS)
                .forEach((act, view) -> actions.on(
                                act,
                                () -> show.accept(
                                        trials.view() == view
                                                        && !work.playtest().isPlaying()
                                                ? TrialServices.View.FINDINGS
                                                : view))
                        .checked(() -> trials.view() == view));
        toolSettings
                .changed()
                .follow(() -> trials.use(new TrialServices.Brush(toolSettings.stamp(), toolSettings.isReplacing())));
        trials.changed().listen(actions::refresh);
    }
}
