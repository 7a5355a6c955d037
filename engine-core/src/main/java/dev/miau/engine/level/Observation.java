package dev.miau.engine.level;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a turn did to FRAIL objects, and whether it won. The lists are sets, kept sorted by id.
 *
 * @param afterTurn the turn's number, from 1
 * @param crumbled the objects that crumbled
 * @param won whether the turn won the game
 * @param handovers the FRAIL objects that were left, and held up by something else
 * @param frailMovers the ids of the FRAIL objects that moved
 * @param extras what else its file said
 */
public record Observation(
        int afterTurn,
        List<Crumble> crumbled,
        boolean won,
        List<Handover> handovers,
        List<String> frailMovers,
        Extras extras) {
    /** Sorts the lists. */
    public Observation {
        crumbled = crumbled.stream()
                .distinct()
                .sorted(Comparator.comparing(Crumble::id))
                .toList();
        handovers = handovers.stream()
                .distinct()
                .sorted(Comparator.comparing(Handover::id))
                .toList();
        frailMovers = idSet(frailMovers);
    }

    /** An object that crumbled {@code from} one noun {@code to} another, or to null when it was removed. */
    public record Crumble(String id, String from, @Nullable String to, Extras extras) {}

    /** A FRAIL object that survived, with the ids of what left its cell and of what is there now. */
    public record Handover(String id, List<String> departed, List<String> stayedOrEntered, Extras extras) {
        /** Sorts the lists. */
        public Handover {
            departed = idSet(departed);
            stayedOrEntered = idSet(stayedOrEntered);
        }
    }

    /** Returns this observation with no extras at any depth, to compare it by what it says. */
    public Observation withoutExtras() {
        return new Observation(
                afterTurn,
                crumbled.stream()
                        .map(it -> new Crumble(it.id, it.from, it.to, Extras.NONE))
                        .toList(),
                won,
                handovers.stream()
                        .map(it -> new Handover(it.id, it.departed, it.stayedOrEntered, Extras.NONE))
                        .toList(),
                frailMovers,
                Extras.NONE);
    }

    static List<String> idSet(List<String> ids) {
        return ids.stream().distinct().sorted().toList();
    }
}
