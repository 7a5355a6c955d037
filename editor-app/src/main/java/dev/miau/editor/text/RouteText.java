package dev.miau.editor.text;

import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import java.util.Arrays;

/** Says how one route differs from another. */
public final class RouteText {
    private RouteText() {}

    public static String comparedWithStored(Route route, Fixture fixture) {
        String stored = fixture.expected().route();
        String played = route.toString();
        if (stored == null) {
            return "This level has no expectedRoute yet";
        }
        if (stored.equals(played)) {
            return "This is the expectedRoute";
        }
        int shared = Arrays.mismatch(stored.toCharArray(), played.toCharArray());
        int more = played.length() - stored.length();
        String length = more == 0
                ? "As long as"
                : Phrases.number(Math.abs(more)) + (more < 0 ? " shorter than" : " longer than");
        return length + " expectedRoute, and differs from move " + Phrases.number(shared + 1);
    }
}
