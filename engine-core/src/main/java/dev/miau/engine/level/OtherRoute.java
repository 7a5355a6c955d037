package dev.miau.engine.level;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An entry of a fixture's {@code otherRoutes}: a route that is played with its rejected moves skipped, and how it must end. It holds what
 * its file said, right or wrong: see {@link #fault}.
 *
 * @param name what the author calls it
 * @param route its letters
 * @param expect one of {@link #ENDINGS}
 * @param extras what else its file said
 */
public record OtherRoute(@Nullable String name, String route, String expect, Extras extras) {
    /** What can be expected. */
    public static final List<String> ENDINGS = List.of("won", "notWon", "lost");

    /** Returns whether a game that ends so is as expected. */
    public boolean allows(Status status) {
        return expect.equals("notWon") ? status != Status.WON : expect.equals(status.toString());
    }

    /** Returns what is wrong with its values, if anything is. Such a route cannot be checked. */
    public Optional<String> fault() {
        if (extras.unknownFields().containsKey("route")) {
            return Optional.of("route must be a string of the letters U, D, L and R");
        }
        if (!ENDINGS.contains(expect)) {
            return Optional.of("expect must be \"won\", \"notWon\" or \"lost\"");
        }
        if (route.length() > Limits.MOVES) {
            return Optional.of(String.format(Locale.ROOT, "it is past the limit of %,d moves a route", Limits.MOVES));
        }
        try {
            Route.parse(route);
            return Optional.empty();
        } catch (IllegalArgumentException badLetter) {
            return Optional.ofNullable(badLetter.getMessage());
        }
    }
}
