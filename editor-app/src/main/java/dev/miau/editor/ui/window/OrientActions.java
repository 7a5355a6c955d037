package dev.miau.editor.ui.window;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.edits.OrientEdits;
import dev.miau.editor.model.edits.Reorientation;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.rules.Span;
import java.util.List;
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
            actions.on(act, () -> apply(work, name.get(), way, readable.get(), lane))
                    .named(name)
                    .when(() -> !work.playtest().isPlaying());
        }
    }

    private static void apply(Workspace work, String name, Reorientation way, boolean readable, Workers.Lane lane) {
        if (readable && work.shown().isReading()) {
            work.notices().warn(name + " was not done: the rules are still being read");
            return;
        }
        Snapshot before = work.now();
        List<Span> spans = readable ? OrientEdits.readable(before, work.position()) : List.of();
        work.playtest().followStored();
        if (work.document().edit(name, now -> OrientEdits.apply(now, way, spans)) && readable) {
            Fixture after = work.now().fixture();
            lane.run(
                    () -> OrientEdits.sideEffect(
                            before.fixture(), after, before.selection().things().isEmpty()),
                    effect -> effect.ifPresent(work.notices()::warn));
        }
    }
}
