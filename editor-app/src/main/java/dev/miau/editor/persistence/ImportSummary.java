package dev.miau.editor.persistence;

import dev.miau.editor.text.Phrases;
import dev.miau.engine.level.Fixture;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** What the command and the editor share about importing. */
public final class ImportSummary {
    private ImportSummary() {}

    /** Returns "Imported 3 levels: 2 with a route, 1 without". */
    public static String tally(List<Fixture> fixtures, int leftOut) {
        long routed = fixtures.stream()
                .filter(fixture -> fixture.expected().route() != null)
                .count();
        return "Imported " + Phrases.count(fixtures.size(), "level") + ": " + Phrases.number(routed) + " with a route, "
                + Phrases.number(fixtures.size() - routed) + " without"
                + (leftOut == 0 ? "" : "; " + Phrases.number(leftOut) + " left out");
    }

    public static String leftOut(String why) {
        return "Left out: " + why;
    }

    /** Returns a name for the world that is never that of the file it was made from. */
    public static String worldName(Path source) {
        String name = WorldSource.nameOf(source);
        return name.replaceFirst("\\.[^.]*$", "")
                + (name.toLowerCase(Locale.ROOT).endsWith(".json") ? "-world.json" : ".json");
    }
}
