package dev.miau.engine.play;

import dev.miau.engine.level.Cell;
import dev.miau.engine.rules.Rule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that happened in a turn. Later releases may know more kinds. */
public sealed interface Event {
    /** Returns why it happened. */
    Cause cause();

    /** Returns the phase of the turn in which it happened. */
    Phase phase();

    /**
     * A thing moved one cell. A YOU object has its YOU rule as the cause. Anything else has the thing that pushed it,
     * and an object its PUSH rule too.
     */
    record Moved(String id, Cell from, Cell to, Cause cause) implements Event {
        @Override
        public Phase phase() {
            return Phase.MOVE;
        }
    }

    /** A rule stopped holding, when read or when settled. The cause is the words that left its first sentence. */
    record RuleRemoved(Rule rule, Phase phase, Cause cause) implements Event {}

    /** A rule began to hold. The cause is the words that entered its first sentence. */
    record RuleAdded(Rule rule, Cause cause) implements Event {
        @Override
        public Phase phase() {
            return Phase.READ;
        }
    }

    /** An object took another noun. The cause is the rule that won. */
    record Transformed(String id, String from, String to, Cause cause) implements Event {
        @Override
        public Phase phase() {
            return Phase.TRANSFORM;
        }
    }

    /** A FRAIL object was left, and survived since others are in its cell. The cause is its rule and what left. */
    record Handover(String id, List<String> departed, List<String> stayedOrEntered, Cause cause) implements Event {
        /** Copies the lists. */
        public Handover {
            departed = List.copyOf(departed);
            stayedOrEntered = List.copyOf(stayedOrEntered);
        }

        @Override
        public Phase phase() {
            return Phase.CRUMBLE;
        }
    }

    /** A FRAIL object became its leftover, or was removed if {@code to} is null. The cause is its rule and what left. */
    record Crumbled(String id, String from, @Nullable String to, Cause cause) implements Event {
        @Override
        public Phase phase() {
            return Phase.CRUMBLE;
        }
    }

    /** A thing was removed. The cause is the SINK object in its cell, which may be itself, and that object's rule. */
    record Sunk(String id, Cause cause) implements Event {
        @Override
        public Phase phase() {
            return Phase.CONTACT;
        }
    }

    /** A YOU object was removed. The cause is the DEFEAT object, which may be itself, and the YOU and DEFEAT rules. */
    record Defeated(String id, Cause cause) implements Event {
        @Override
        public Phase phase() {
            return Phase.CONTACT;
        }
    }

    /** A YOU object won. The cause is the WIN object, which may be itself, and the YOU and WIN rules. */
    record Won(String id, Cause cause) implements Event {
        @Override
        public Phase phase() {
            return Phase.CONTACT;
        }
    }
}
