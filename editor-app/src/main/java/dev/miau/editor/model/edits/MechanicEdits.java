package dev.miau.editor.model.edits;

import dev.miau.editor.model.document.RefusedEditException;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Declaring FRAIL, and editing its {@code leaves}. */
public final class MechanicEdits {
    private MechanicEdits() {}

    public static Map<String, String> leaves(Level level) {
        return level.frail().map(Mechanic.Frail::leaves).orElse(Map.of());
    }

    public static Snapshot declareFrail(Snapshot snapshot, boolean declared) {
        Level level = snapshot.level();
        List<Mechanic> mechanics = new ArrayList<>(level.mechanics());
        if (!declared) {
            mechanics.removeIf(Mechanic.Frail.class::isInstance);
        } else if (level.frail().isEmpty()) {
            mechanics.add(new Mechanic.Frail(Map.of()));
        }
        return snapshot.withLevel(level.withMechanics(mechanics));
    }

    /** Sets what a noun leaves, declaring FRAIL if need be. Null is nothing, which the file says by leaving it out. */
    public static Snapshot setLeftover(Snapshot snapshot, String noun, @Nullable String leftover) {
        Map<String, String> leaves = new LinkedHashMap<>(leaves(snapshot.level()));
        if (leftover == null) {
            leaves.remove(noun);
        } else {
            leaves.put(noun, leftover);
        }
        Snapshot declared = declareFrail(snapshot, true);
        return declared.withLevel(withLeaves(declared.level(), leaves));
    }

    /** Gives an entry of {@code leaves} to another noun, in its place. */
    public static Snapshot changeNoun(Snapshot snapshot, String old, String noun) {
        Map<String, String> leaves = leaves(snapshot.level());
        if (!noun.equals(old) && leaves.containsKey(noun)) {
            throw new RefusedEditException(noun + " already leaves " + leaves.get(noun));
        }
        Map<String, String> changed = new LinkedHashMap<>();
        leaves.forEach((key, leftover) -> changed.put(key.equals(old) ? noun : key, leftover));
        return snapshot.withLevel(withLeaves(snapshot.level(), changed));
    }

    static Level withLeaves(Level level, Map<String, String> leaves) {
        List<Mechanic> mechanics = new ArrayList<>(level.mechanics());
        level.frail()
                .ifPresent(
                        frail -> mechanics.set(mechanics.indexOf(frail), new Mechanic.Frail(leaves, frail.extras())));
        return level.withMechanics(mechanics);
    }
}
