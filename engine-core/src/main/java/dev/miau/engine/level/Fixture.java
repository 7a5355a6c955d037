package dev.miau.engine.level;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A level, with what its author expects of it and wrote about it.
 *
 * @param id the name in commands and messages, repeated inside the level
 * @param title the name for people, repeated inside the level
 * @param level the grid and its things
 * @param expected the route and what it should do
 * @param prose the author's notes
 * @param extras what else its file said
 */
public record Fixture(String id, @Nullable String title, Level level, Expected expected, Prose prose, Extras extras) {
    /** Returns a draft: the level, with no route and no notes. */
    public static Fixture of(Level level) {
        return new Fixture(level.id(), level.title(), level, Expected.NOTHING, Prose.NONE, Extras.NONE);
    }

    /** Returns this fixture under another id, in its level too. */
    public Fixture withId(String newId) {
        return new Fixture(newId, title, level.withNames(newId, level.title()), expected, prose, extras);
    }

    /** Returns this fixture under another title, in its level too. */
    public Fixture withTitle(@Nullable String newTitle) {
        return new Fixture(id, newTitle, level.withNames(level.id(), newTitle), expected, prose, extras);
    }

    /** Returns this fixture with another level. */
    public Fixture withLevel(Level newLevel) {
        return new Fixture(id, title, newLevel, expected, prose, extras);
    }

    /** Returns this fixture with other expectations. */
    public Fixture withExpected(Expected newExpected) {
        return new Fixture(id, title, level, newExpected, prose, extras);
    }

    /** Returns this fixture with other notes. */
    public Fixture withProse(Prose newProse) {
        return new Fixture(id, title, level, expected, newProse, extras);
    }

    /** Returns its claims, other routes and accepted warnings. They are part of its {@link #extras}. */
    public Intent intent() {
        return extras instanceof IntentExtras held ? held.intent() : Intent.NONE;
    }

    /**
     * Returns this fixture with another intent.
     *
     * @throws IllegalArgumentException if that would overwrite a field of the same name that the file uses in a shape of its own
     */
    public Fixture withIntent(Intent newIntent) {
        Extras rest = extras instanceof IntentExtras held ? held.rest() : extras;
        requireFree("intent", newIntent.claims());
        requireFree("otherRoutes", newIntent.otherRoutes());
        requireFree("acceptedWarnings", newIntent.acceptedWarnings());
        return new Fixture(
                id,
                title,
                level,
                expected,
                prose,
                newIntent.equals(Intent.NONE) ? rest : new IntentExtras(newIntent, rest));
    }

    private void requireFree(String key, List<?> entries) {
        if (!entries.isEmpty()
                && !extras.unknownFields().getOrDefault(key, "[]").equals("[]")) {
            throw new IllegalArgumentException(
                    id + " already has a field \"" + key + "\" in another shape. Rename that field in the file first");
        }
    }
}
