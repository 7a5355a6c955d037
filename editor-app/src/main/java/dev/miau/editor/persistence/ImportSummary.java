package dev.miau.editor.persistence;

import dev.miau.editor.text.Phrases;
import dev.miau.engine.file.ImportedFile;
import dev.miau.engine.level.Fixture;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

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

    /** Returns why levels were left out, and then what did not carry over of these. */
    public static List<String> remarks(ImportedFile imported, List<Fixture> fixtures) {
        return Stream.concat(
                        imported.leftOut().values().stream().map(ImportSummary::leftOut),
                        fixtures.stream()
                                .flatMap(fixture -> imported.remarks(fixture.id()).stream()
                                        .map(remark -> fixture.id() + ": " + remark)))
                .toList();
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
