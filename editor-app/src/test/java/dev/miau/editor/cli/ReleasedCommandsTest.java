package dev.miau.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.miau.editor.testing.Boards;
import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.Records;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A script written against a release finds its flags, and the fields of the JSON with their types, in every later one. */
class ReleasedCommandsTest {
    /** Lines are only ever added to it. */
    private static final Path RELEASED = Path.of("src", "test", "resources", "released-commands.txt");

    private static final List<String> COMMANDS = List.of(
            "rules",
            "play",
            "verify",
            "export",
            "solve",
            "audit",
            "repair",
            "import",
            "render",
            "list",
            "diff",
            "merge",
            "git-setup",
            "share",
            "playtests");

    private final Set<String> found = new TreeSet<>();

    @TempDir
    Path folder;

    @Test
    void noFlagOrFieldIsGone() throws IOException {
        for (String command : COMMANDS) {
            Pattern.compile("(?<![\\w-])--?[a-zA-Z][\\w-]*(?=[=, \\n])")
                    .matcher(Miau.run(command, "--help").out())
                    .results()
                    .forEach(flag -> found.add(command + " " + flag.group()));
        }
        String world = world();
        String out = folder.resolve("out.json").toString();
        Stream.of("rules", "play", "verify", "solve").forEach(command -> run(command, world));
        String stack = IntStream.range(0, 52).mapToObj(number -> "N" + number).collect(Collectors.joining("+"));
        run(
                "rules",
                Worlds.write(
                        folder.resolve("stacks.json"),
                        Fixture.of(Boards.level(stack + " AND " + stack + " IS+IS+IS+IS+IS+IS+IS+IS+IS+IS " + stack
                                + " AND " + stack))));
        run(
                "list",
                world,
                Worlds.write(
                        folder.resolve("titled.json"),
                        Fixture.of(Boards.level("A+B IS C")).withTitle("A")));
        run("solve", world, "--max-states", "1");
        run("audit", world, "--ways");
        run("rules", world, "--possible");
        List<Claim> claims =
                List.of(Claim.of("won"), Claim.of("crumbled"), Claim.of("won").withBounds(null, null));
        String claimed = Worlds.write(
                folder.resolve("claims.json"),
                Fixture.of(Worlds.BYPASS).withIntent(Intent.NONE.withClaims(claims)),
                Fixture.of(Boards.level("CAT IS YOU / cat"))
                        .withId("hopeless")
                        .withIntent(Intent.NONE.withClaims(claims.subList(0, 1))));
        run("audit", claimed);
        run("repair", world);
        compareAndMerge(out);
        shareAndReplay(world);
        run("export", world, "-o", out);
        run("export", world, "--update");
        run("import", Files.writeString(folder.resolve("a.txt"), "CAT IS YOU").toString(), "-o", out);
        run("render", world, "--level", "won", "-o", folder.resolve("a.png").toString());
        Path current = Files.write(Path.of("target", "current-commands.txt"), found);
        List<String> released = Files.readAllLines(RELEASED);
        assertThat(released.stream().filter(line -> !found.contains(line)))
                .as("released, and now gone or changed")
                .isEmpty();
        assertThat(found.stream().filter(line -> !released.contains(line)))
                .as("new: if it is meant to be kept for good, copy " + current + " over " + RELEASED)
                .isEmpty();
    }

    private void shareAndReplay(String world) throws IOException {
        run("share", world, "-o", folder.resolve("page.html").toString());
        Fixture bypass = played("bypass", Worlds.BYPASS, "DRRU");
        run(
                "playtests",
                world,
                Records.write(folder, Records.of("a", bypass, "", "RR")).toString(),
                Records.write(folder, Records.of("b", bypass, "", "D")).toString(),
                Records.write(folder, Records.of("c", Worlds.won("bypass"), "", "R"))
                        .toString());
        Fixture sea = Fixture.of(Boards.level("CAT IS YOU / SEA IS SINK / FLAG IS WIN / sea cat flag"));
        run(
                "playtests",
                Worlds.write(folder.resolve("sea.json"), sea),
                Records.write(folder, Records.of("d", sea, "", "L")).toString());
    }

    private void compareAndMerge(String out) {
        Intent intent = Intent.NONE.withClaims(List.of(Claim.of("crumbled")));
        String base = Worlds.write(folder.resolve("base.json"), Worlds.won("a").withIntent(intent), Worlds.won("gone"));
        String ours = Worlds.write(
                folder.resolve("ours.json"),
                Fixture.of(Worlds.BYPASS).withIntent(intent).withTitle("Ours"),
                Worlds.won("new"));
        String theirs = Worlds.write(
                folder.resolve("theirs.json"),
                Worlds.won("a").withIntent(intent).withTitle("Theirs"),
                Worlds.draft("new"));
        run("diff", base, ours, "--search");
        run("diff", ours, base);
        String wide = Worlds.write(folder.resolve("wide.json"), Fixture.of(Boards.level("CAT IS YOU . / . . . cat")));
        run("diff", base, wide);
        run("diff", wide, base);
        run("merge", base, ours, theirs, "-o", out);
    }

    /** Its routes have every kind of event, and its levels every kind of result. */
    private String world() {
        return Worlds.write(
                folder.resolve("w.json"),
                Worlds.won("won"),
                Worlds.draft("draft"),
                Worlds.broken("broken"),
                played("bypass", Worlds.BYPASS, "DRRU"),
                played("handover", Boards.frail("CAT IS YOU AND FRAIL / SAND IS FRAIL / cat+sand+box sand"), "RR"),
                played("rules", Boards.level("CAT IS YOU / . . cat / . . KEY / BOX IS . / box"), "DD"),
                played("sunk", Boards.level("CAT IS YOU / SEA IS SINK / cat sea"), "R"),
                played("defeated", Boards.level("CAT IS YOU / SEA IS DEFEAT / cat sea"), "R"));
    }

    private static Fixture played(String id, Level level, String route) {
        return Recording.keep(Fixture.of(level).withId(id), Route.parse(route));
    }

    private void run(String... args) {
        collect(
                args[0] + " ",
                Miau.run(Stream.concat(Stream.of(args), Stream.of("--json")).toArray(String[]::new))
                        .json());
    }

    private void collect(String path, JsonNode value) {
        if (value.isObject()) {
            String own = value.has("type") ? path + "<" + value.get("type").asText() + ">" : path;
            value.forEachEntry((key, child) -> collect(own + "." + (key.contains(" IS ") ? "<rule>" : key), child));
        } else if (value.isArray()) {
            value.forEach(child -> collect(path + "[]", child));
        } else {
            found.add(path + ": " + value.getNodeType().name().toLowerCase(Locale.ROOT));
        }
    }
}
