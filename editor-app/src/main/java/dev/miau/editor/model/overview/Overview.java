package dev.miau.editor.model.overview;

import dev.miau.editor.model.analysis.LevelReviews;
import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Signal;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.edits.Arrival;
import dev.miau.editor.model.edits.LevelSetEdits;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The levels that the search finds, in the order chosen, and those of them that are selected. The selection never holds
 * a level that is not listed, so no action reaches one that the author cannot see.
 */
public final class Overview {
    private record Sorted(int key, Optional<LevelColumn.SortKey> by) {}

    private final Workspace work;
    private final LevelReviews reviews;
    private final LevelSearch search;
    private final Signal changed = new Signal();
    private boolean open;
    private LevelColumn column = LevelColumn.PLACE;
    private boolean descending;
    private Snapshot seen;
    private Map<Integer, Integer> places = new HashMap<>();
    private List<Integer> listed = List.of();
    private Set<Integer> selected = new HashSet<>();
    private int anchor;
    private boolean checkEnded;

    public Overview(Workspace work, SearchServices searches) {
        this.work = work;
        reviews = searches.reviews();
        search = new LevelSearch(work);
        seen = work.now();
        work.document().changed().listen(this::followDocument);
        work.document().opened().listen(() -> {
            selectOnlyShown();
            sortBy(LevelColumn.PLACE, false);
        });
        search.changed().listen(this::list);
        work.checks().changed().listen(() -> {
            if (column.needsCheck()) {
                list();
            }
        });
        // What searches find is not sorted in as it comes, or rows would jump from under the pointer.
        searches.batchCheck().changed().listen(() -> {
            checkEnded = !searches.batchCheck().isRunning();
            sortInFindings();
        });
        reviews.changed().listen(this::sortInFindings);
        work.playtest().changed().listen(() -> setOpen(open && !work.playtest().isPlaying()));
    }

    /** Fires when it opens or closes, and for a change to the list, its order or the selection. */
    public Signal changed() {
        return changed;
    }

    public LevelSearch search() {
        return search;
    }

    /** Returns whether it covers the board. */
    public boolean isOpen() {
        return open;
    }

    public void setOpen(boolean wanted) {
        if (wanted == open) {
            return;
        }
        if (wanted) {
            work.playtest().setPlaying(false);
            findPlaces();
            selectOnlyShown();
        }
        open = wanted;
        list();
    }

    public LevelColumn column() {
        return column;
    }

    public boolean isDescending() {
        return descending;
    }

    /** Returns whether the order is another than the file's. */
    public boolean isSorted() {
        return column != LevelColumn.PLACE || descending;
    }

    /** Returns whether moving a level would show. If not, it tells the author why. */
    public boolean allowsMoving() {
        if (open && isSorted()) {
            work.notices().warn("Levels move only in the file's order. Apply the sort, or sort by #");
        }
        return !(open && isSorted());
    }

    public void sortBy(LevelColumn by, boolean down) {
        column = by;
        descending = down;
        list();
    }

    /** Returns the keys of the levels listed, while it is open. */
    public List<Integer> listed() {
        return listed;
    }

    /** Returns nothing for a level that is gone. */
    public Optional<LevelRow> row(int key) {
        Snapshot now = work.now();
        return Optional.ofNullable(places.get(key))
                .filter(place -> place < now.keys().size() && now.keys().get(place) == key)
                .map(place -> new LevelRow(
                        key,
                        place,
                        now.world().fixtures().get(place),
                        work.checks().latest(key).orElse(null),
                        reviews.at(place).orElse(null)));
    }

    public boolean isSelected(int key) {
        return selected.contains(key);
    }

    /** Returns the levels that an action is for: those selected, or with the overview closed, the one on show. */
    public Set<Integer> targets() {
        return open ? Set.copyOf(selected) : Set.of(work.now().key());
    }

    /** A world needs at least one level. */
    public boolean canRemoveTargets() {
        return targetCount() > 0 && targetCount() < work.now().keys().size();
    }

    /** Returns "the level" or "3 levels", for the name of an action. */
    public String targetsName() {
        return targetCount() > 1 ? Phrases.count(targetCount(), "level") : "the level";
    }

    public int targetCount() {
        return open ? selected.size() : 1;
    }

    /**
     * Adds levels from elsewhere, as one step: after the targets, or at the end. They take the place of a new world's blank level.
     *
     * @param shown the level that was on show when they were asked for, so that they never land in another world
     */
    public Optional<Arrival> receive(BoundLevel shown, String name, List<Fixture> fixtures, boolean atEnd) {
        Snapshot before = work.now();
        boolean blank = before.world()
                .equals(Snapshot.of(before.world().withFixtures(List.of())).world());
        Arrival arrival = Arrival.in(blank ? World.of(List.of()) : before.world(), fixtures);
        int place = LevelSetEdits.placeAfter(before, atEnd ? Set.of() : targets());
        // They could not be seen behind a query that they do not match.
        search.setText("");
        boolean done = shown.edit(name, now -> {
            Snapshot longer = LevelSetEdits.insert(now, place, arrival.fixtures());
            return blank ? LevelSetEdits.delete(longer, Set.of(now.key())) : longer;
        });
        return Optional.of(arrival).filter(any -> done);
    }

    /** Selects one level alone. */
    public void select(int key) {
        selected = new HashSet<>(Set.of(key));
        anchor = key;
        show(key);
    }

    public void toggle(int key) {
        if (!selected.remove(key)) {
            selected.add(key);
        }
        anchor = key;
        show(key);
    }

    /** Selects from the level last clicked to this one. */
    public void extendTo(int key, boolean adding) {
        int to = listed.indexOf(key);
        int from = listed.contains(anchor) ? listed.indexOf(anchor) : to;
        anchor = listed.get(from);
        if (!adding) {
            selected.clear();
        }
        selected.addAll(listed.subList(Math.min(from, to), Math.max(from, to) + 1));
        show(key);
    }

    public void selectAll() {
        selected = new HashSet<>(listed);
        changed.fire();
    }

    public void selectNone() {
        selected.clear();
        changed.fire();
    }

    /** Goes so many levels on in the list, or to its first if the level on show is not in it. */
    public void step(int levels, boolean extending) {
        if (!listed.isEmpty()) {
            int from = listed.indexOf(work.now().key());
            int key = listed.get(
                    from < 0 && levels < listed.size() ? 0 : Math.max(0, Math.min(from + levels, listed.size() - 1)));
            if (extending) {
                extendTo(key, false);
            } else {
                select(key);
            }
        }
    }

    private void show(int key) {
        seen = work.now().showing(places.getOrDefault(key, work.now().index()));
        work.document().look(now -> seen);
        changed.fire();
    }

    /** Levels that the author has just brought, as by a paste or an undo, become the selection. Those of a reload do not. */
    private void followDocument() {
        Snapshot before = seen;
        seen = work.now();
        if (!open || (Identity.same(before.world(), seen.world()) && before.key() == seen.key())) {
            return;
        }
        List<Integer> fresh =
                seen.keys().stream().filter(key -> !places.containsKey(key)).toList();
        findPlaces();
        if (fresh.contains(seen.key())) {
            selected = new HashSet<>(fresh);
            anchor = fresh.get(0);
        } else if (before.key() != seen.key() && !selected.contains(seen.key())) {
            selectOnlyShown();
        }
        list();
    }

    private void sortInFindings() {
        if (checkEnded && !reviews.isBusy()) {
            checkEnded = false;
            list();
        }
    }

    private void findPlaces() {
        places = new HashMap<>();
        work.now().keys().forEach(key -> places.put(key, places.size()));
    }

    private void selectOnlyShown() {
        anchor = work.now().key();
        selected = new HashSet<>(Set.of(anchor));
    }

    private void list() {
        List<Integer> keys = !open ? List.of() : isSorted() ? sorted(search.keys()) : search.keys();
        listed = keys.equals(listed) ? listed : keys;
        selected.retainAll(new HashSet<>(listed));
        changed.fire();
    }

    private List<Integer> sorted(List<Integer> keys) {
        Comparator<LevelColumn.SortKey> order =
                Comparator.nullsLast(descending ? LevelColumn.SortKey.ORDER.reversed() : LevelColumn.SortKey.ORDER);
        return keys.stream()
                .map(key -> new Sorted(key, row(key).flatMap(column::sortKey)))
                .sorted((one, other) ->
                        order.compare(one.by().orElse(null), other.by().orElse(null)))
                .map(Sorted::key)
                .toList();
    }
}
