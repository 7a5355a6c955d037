package dev.miau.editor.ui.panels.levels;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.edits.LevelSetEdits;
import dev.miau.editor.model.overview.LevelColumn;
import dev.miau.editor.model.overview.Overview;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import javafx.stage.Window;

/** The actions that work on the overview's selection, and on the level on show while the overview is closed. */
public final class LevelSetActions {
    private final Workspace work;
    private final Overview overview;
    private final Keymap keymap;

    private LevelSetActions(Workspace work, Overview overview, Keymap keymap) {
        this.work = work;
        this.overview = overview;
        this.keymap = keymap;
    }

    public static void bind(
            Workspace work,
            Overview overview,
            LevelClipboard clipboard,
            ActionRegistry actions,
            Keymap keymap,
            Window owner) {
        LevelSetActions levels = new LevelSetActions(work, overview, keymap);
        BooleanSupplier some = () -> overview.targetCount() > 0;
        actions.on(ActionId.DUPLICATE_LEVEL, () -> levels.duplicate())
                .when(some)
                .named(() -> "Duplicate " + overview.targetsName());
        actions.on(ActionId.DELETE_LEVEL, levels::delete)
                .when(overview::canRemoveTargets)
                .named(() -> "Delete " + overview.targetsName());
        actions.on(ActionId.COPY_LEVELS, clipboard::copy)
                .when(some)
                .named(() -> "Copy " + overview.targetsName() + " as JSON");
        actions.on(ActionId.PASTE_LEVELS, clipboard::paste);
        actions.on(ActionId.LEVEL_UP, () -> levels.step(false))
                .when(() -> overview.isOpen() ? some.getAsBoolean() : work.now().index() > 0)
                .named(() -> "Move " + overview.targetsName() + " up");
        actions.on(ActionId.LEVEL_DOWN, () -> levels.step(true))
                .when(() -> overview.isOpen()
                        ? some.getAsBoolean()
                        : work.now().index() + 1 < work.now().keys().size())
                .named(() -> "Move " + overview.targetsName() + " down");
        actions.on(ActionId.MOVE_LEVELS, () -> MoveDialog.ask(owner, work, overview))
                .when(overview::canRemoveTargets);
        actions.on(ActionId.APPLY_SORT, levels::applySort).when(() -> overview.isOpen() && overview.isSorted());
        actions.on(ActionId.PREVIOUS_LEVEL, () -> levels.showNext(-1))
                .when(() -> work.now().index() > 0);
        actions.on(ActionId.NEXT_LEVEL, () -> levels.showNext(1))
                .when(() -> work.now().index() + 1 < work.now().keys().size());
        Workers.Lane renaming = work.workers().lane("rename everywhere");
        actions.on(
                ActionId.RENAME_NOUN_IN_WORLD, () -> WorldRenameDialog.ask(owner, work, overview.targets(), renaming));
    }

    private boolean edit(String verb, BiFunction<Snapshot, Set<Integer>, Snapshot> change) {
        Set<Integer> levels = overview.targets();
        return work.document().edit(verb + " " + overview.targetsName(), now -> change.apply(now, levels));
    }

    private void duplicate() {
        Set<Integer> old = Set.copyOf(work.now().keys());
        edit("Duplicate", LevelSetEdits::duplicate);
        work.now().keys().stream()
                .filter(key -> !old.contains(key))
                .forEach(key -> work.document().setNew(key, true));
    }

    private void delete() {
        List<Fixture> doomed = LevelSetEdits.fixtures(work.now(), overview.targets());
        if (edit("Delete", LevelSetEdits::delete)) {
            work.notices()
                    .tell("Deleted "
                            + (doomed.size() == 1 ? Phrases.name(doomed.get(0)) : Phrases.count(doomed.size(), "level"))
                            + ". " + keymap.mention(ActionId.UNDO) + " brings " + (doomed.size() == 1 ? "it" : "them")
                            + " back");
        }
    }

    private void step(boolean down) {
        if (overview.allowsMoving()) {
            List<Integer> found = overview.search().keys();
            List<Integer> listed =
                    overview.isOpen() || found.contains(work.now().key())
                            ? found
                            : work.now().keys();
            edit("Move", (now, levels) -> LevelSetEdits.step(now, listed, levels, down));
        }
    }

    private void applySort() {
        List<Integer> order = overview.listed();
        String by = overview.column().label().toLowerCase(Locale.ROOT);
        World before = work.now().world();
        work.document().edit("Sort the levels by " + by, now -> LevelSetEdits.reorder(now, order));
        overview.sortBy(LevelColumn.PLACE, false);
        work.notices()
                .tell(
                        Identity.same(before, work.now().world())
                                ? "The file has that order already"
                                : "Sorted " + Phrases.count(order.size(), "level") + " in the file by " + by
                                        + (order.size() < work.now().keys().size()
                                                ? ". Those not listed kept their places"
                                                : ""));
    }

    /** Passes over the levels that the search leaves out. */
    private void showNext(int step) {
        Set<Integer> found = new HashSet<>(overview.search().keys());
        List<Integer> keys = work.now().keys();
        IntStream.iterate(work.now().index() + step, place -> place >= 0 && place < keys.size(), place -> place + step)
                .filter(place -> found.contains(keys.get(place)))
                .findFirst()
                .ifPresent(place -> work.document().look(now -> now.showing(place)));
    }
}
