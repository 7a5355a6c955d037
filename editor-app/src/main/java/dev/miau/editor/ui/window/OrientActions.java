package dev.miau.editor.ui.window;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.edits.OrientEdits;
import dev.miau.editor.model.edits.Reorientation;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.engine.level.Level;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Span;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;

/** What the actions that flip and turn do. */
final class OrientActions {
    private OrientActions() {}

    static void bind(Workspace work, ActionRegistry actions, Settings settings) {
        BooleanProperty readable = settings.keepReadable;
        actions.on(ActionId.KEEP_READABLE, () -> readable.set(!readable.get())).checked(readable::get);
        Workers.Lane lane = work.workers().lane("orient");
        for (Reorientation way : Reorientation.values()) {
            ActionId act = ActionId.valueOf(way.name());
            Supplier<String> name = () -> act.label()
                    .replaceFirst(" ", work.now().selection().things().isEmpty() ? " the level " : " the selection ");
            actions.on(act, () -> {
                        Snapshot before = work.now();
                        Ledger old = work.position().ledger();
                        List<Span> spans = readable.get() ? OrientEdits.readable(before, work.position()) : List.of();
                        if (work.document().edit(name.get(), now -> OrientEdits.apply(now, way, spans))
                                && readable.get()) {
                            Level after = work.now().level();
                            lane.run(
                                    () -> Set.copyOf(Ledger.of(after).rules()).equals(Set.copyOf(old.rules())),
                                    same -> {
                                        if (!same) {
                                            work.notices()
                                                    .warn(
                                                            "The rules are not the same as before: words came to stand beside others, or left them");
                                        }
                                    });
                        }
                    })
                    .named(name)
                    .when(() -> !work.playtest().isPlaying());
        }
    }
}
