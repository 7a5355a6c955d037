package dev.miau.engine.check;

import dev.miau.engine.level.AcceptedWarning;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Thing;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One error or warning about a fixture. Immutable. */
public final class Problem {
    private enum Grade {
        UNPLAYABLE,
        ERROR,
        WARNING
    }

    /** What kind of trouble it is. Later releases may know more kinds. */
    public enum Kind {
        /** Two things have one id. */
        DUPLICATE_ID(Grade.UNPLAYABLE),
        /** Two levels of the world have one id. */
        DUPLICATE_LEVEL_ID(Grade.UNPLAYABLE),
        /** A thing is off the grid. */
        OFF_GRID(Grade.UNPLAYABLE),
        /** A name has a character that names cannot have, or an object is named like an operator or a property. */
        BAD_NAME(Grade.UNPLAYABLE),
        /** The route has a letter that is no move. */
        BAD_ROUTE_LETTER(Grade.UNPLAYABLE),
        /** A mechanic is unknown, of an unknown version, or declared twice. */
        BAD_MECHANIC(Grade.UNPLAYABLE),
        /** A SINK object shares its cell at the start. */
        SINK_AT_START(Grade.ERROR),
        /** A move of the route is rejected. */
        REJECTED_MOVE(Grade.ERROR),
        /** The route does not win, and no outcome is pinned. */
        NO_WIN(Grade.ERROR),
        /** {@code steps} is not the route's length. */
        STEPS_DIFFER(Grade.ERROR),
        /** The route gives other observations. */
        OBSERVATIONS_DIFFER(Grade.ERROR),
        /** The route gives another outcome than the pinned one. */
        OUTCOME_DIFFERS(Grade.ERROR),
        /** A shorter route wins. Only {@link Checker#verifyShortest} looks for one. */
        ROUTE_BEATEN(Grade.ERROR),
        /** A claim has a wrong value, or there are too many. */
        BAD_CLAIM(Grade.ERROR),
        /** The winning {@code expectedRoute} breaks a claim. */
        ROUTE_BREAKS_CLAIM(Grade.ERROR),
        /** Some other win breaks a claim. Only {@link Checker#verifyIntent} looks for one. */
        CLAIM_REFUTED(Grade.ERROR),
        /** An entry of {@code otherRoutes} has a wrong value. */
        BAD_OTHER_ROUTE(Grade.ERROR),
        /** One of the {@code otherRoutes} ends otherwise than expected. */
        OTHER_ROUTE_DIFFERS(Grade.ERROR),
        /** An entry of {@code mergeConflicts} has not been settled. */
        MERGE_CONFLICT(Grade.ERROR),
        /** A cell has the same word, or an object of the same noun, more than once. */
        DOUBLED_THING(Grade.WARNING),
        /** A limit ended the search for a win that breaks a claim. */
        CLAIM_NOT_KNOWN(Grade.WARNING),
        /** A claim says nothing, or less than it seems to: it names what the level lacks, has a misspelt field, or the level cannot be won. */
        IDLE_CLAIM(Grade.WARNING),
        /** The exercises or the notes name a turn that the route does not have, or on which things only move. */
        STALE_TURN(Grade.WARNING),
        /** A limit ended the search for a shorter route. */
        SHORTEST_NOT_KNOWN(Grade.WARNING),
        /** The fixture is a draft. */
        NO_ROUTE(Grade.WARNING),
        /** No object is YOU at the start. */
        NO_YOU(Grade.WARNING),
        /** FRAIL is written, and the mechanic is not declared. */
        FRAIL_NOT_DECLARED(Grade.WARNING),
        /** A noun such as MOVE looks like a property or an operator. */
        LOOKS_LIKE_PROPERTY(Grade.WARNING),
        /** Several rules transform one noun. */
        COMPETING_TRANSFORMS(Grade.WARNING),
        /** The fixture and its level have different ids. */
        ID_MISMATCH(Grade.WARNING),
        /** A FRAIL noun cannot crumble. */
        NEVER_CRUMBLES(Grade.WARNING),
        /** An entry of {@code leaves} cannot apply. */
        UNUSED_LEAVES(Grade.WARNING),
        /** On a turn of the route, the reading order decides what an object turns into. */
        ROUTE_MEETS_COMPETING_TRANSFORMS(Grade.WARNING),
        /** On a turn of the route, an object alone in its cell is removed for being both YOU and DEFEAT. */
        ROUTE_MEETS_LONE_DEFEAT(Grade.WARNING);

        private final Grade grade;

        Kind(Grade grade) {
            this.grade = grade;
        }
    }

    private final Kind kind;
    private final String message;
    private final @Nullable Thing thing;
    private final @Nullable Cell cell;
    private final int turn;
    private final int entry;
    private final @Nullable String noun;

    private Problem(Kind kind, String message, @Nullable Thing thing, @Nullable Cell cell, int turn) {
        this(kind, message, thing, cell, turn, -1, null);
    }

    private Problem(
            Kind kind,
            String message,
            @Nullable Thing thing,
            @Nullable Cell cell,
            int turn,
            int entry,
            @Nullable String noun) {
        this.entry = entry;
        this.noun = noun;
        this.kind = kind;
        this.message = message;
        this.thing = thing;
        this.cell = cell;
        this.turn = turn;
    }

    static Problem of(Kind kind, String message) {
        return new Problem(kind, message, null, null, -1);
    }

    static Problem about(Thing thing, Kind kind, String message) {
        return new Problem(kind, message, thing, thing.cell(), -1);
    }

    static Problem at(Cell cell, Kind kind, String message) {
        return new Problem(kind, message, null, cell, -1);
    }

    static Problem atTurn(int turn, Kind kind, String message) {
        return new Problem(kind, message, null, null, turn);
    }

    Problem ofEntry(int place) {
        return new Problem(kind, message, thing, cell, turn, place, noun);
    }

    Problem ofNoun(String name) {
        return new Problem(kind, message, thing, cell, turn, entry, name);
    }

    /** Returns what kind of trouble it is. */
    public Kind kind() {
        return kind;
    }

    /** Returns true for an error, which fails the fixture, and false for a warning. */
    public boolean isError() {
        return kind.grade != Grade.WARNING;
    }

    /** Returns whether the level cannot be played until this is mended. */
    public boolean preventsPlay() {
        return kind.grade == Grade.UNPLAYABLE;
    }

    /** Returns the place and the cause, for the author. The wording may change between releases. */
    public String message() {
        return message;
    }

    /** Returns the thing at fault, if there is one. */
    public Optional<Thing> thing() {
        return Optional.ofNullable(thing);
    }

    /** Returns where to look, if it is about a place. */
    public Optional<Cell> cell() {
        return Optional.ofNullable(cell);
    }

    /** Returns the number of the move at which to look, if it is about the route. */
    public OptionalInt turn() {
        return turn < 0 ? OptionalInt.empty() : OptionalInt.of(turn);
    }

    /** Returns the place, from 0, of the claim, the other route or the merge conflict that it is about. Its kind says which. */
    public OptionalInt entry() {
        return entry < 0 ? OptionalInt.empty() : OptionalInt.of(entry);
    }

    /** Returns the entry of {@code acceptedWarnings} that would accept it, if it is a warning that can be the point of a level. */
    public Optional<AcceptedWarning> acceptance() {
        String name = switch (kind) {
            case COMPETING_TRANSFORMS, ROUTE_MEETS_COMPETING_TRANSFORMS -> "competingTransforms";
            case ROUTE_MEETS_LONE_DEFEAT -> "loneDefeat";
            case LOOKS_LIKE_PROPERTY -> "looksLikeProperty";
            case NEVER_CRUMBLES -> "neverCrumbles";
            case UNUSED_LEAVES -> "unusedLeaves";
            case FRAIL_NOT_DECLARED -> "frailNotDeclared";
            case NO_YOU -> "noYou";
            case DOUBLED_THING -> "doubledThing";
            default -> null;
        };
        return Optional.ofNullable(name).map(warning -> new AcceptedWarning(warning, noun, Extras.NONE));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Problem it
                && kind == it.kind
                && message.equals(it.message)
                && Objects.equals(thing, it.thing)
                && Objects.equals(cell, it.cell)
                && turn == it.turn;
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, message);
    }

    @Override
    public String toString() {
        return (isError() ? "error: " : "warning: ") + message;
    }
}
