package dev.miau.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.Main;
import dev.miau.editor.compare.Conflict;
import dev.miau.editor.git.Git;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.edits.GridEdits;
import dev.miau.editor.persistence.Arguments;
import dev.miau.editor.testing.ChildProcesses;
import dev.miau.editor.testing.Miau;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The drivers, through git itself. */
class GitTest {
    private static final String WORLD = "wörlds/the first's bay.json";

    @TempDir
    Path folder;

    private Path repository;

    @BeforeEach
    void setUpRepository() throws IOException {
        repository = Files.createDirectories(folder.resolve(Arguments.path("our lévels")));
        git(0, "init -q -b main");
        Files.writeString(repository.resolve(".gitattributes"), "*.png binary");
        write(TeamCommandsTest.level());
        Files.writeString(repository.resolve("package.json"), "{\n\"a\": 1,\n\"b\": 1,\n\"c\": 1\n}\n");
    }

    @Test
    void branchesAreComparedMergedAndRebased() throws Exception {
        assertThat(run(0, ChildProcesses.briefJava(Main.class, "git-setup")))
                .contains(".git/config: set merge.miau.driver = ", ".gitattributes: added *.json merge=miau diff=miau");
        assertThat(repository.resolve(".gitattributes")).hasContent("*.png binary\n*.json merge=miau diff=miau\n");
        git(0, "add .");
        git(0, "commit -qm base");

        git(0, "checkout -qb wider");
        Fixture wider = GridEdits.insertColumn(Snapshot.of(World.of(List.of(TeamCommandsTest.level()))), 0)
                .fixture();
        write(wider);
        Files.writeString(repository.resolve("package.json"), "{\n\"a\": 2,\n\"b\": 1,\n\"c\": 1\n}\n");
        assertThat(git(0, "diff")).contains("miau diff " + WORLD, "column inserted at 0", "-\"a\": 1,\n+\"a\": 2,");
        git(0, "commit -qam wider");

        git(0, "checkout -q main");
        write(TeamCommandsTest.moved(
                TeamCommandsTest.level(), thing -> thing.cell().y() == 1, 0, 3));
        Files.writeString(repository.resolve("package.json"), "{\n\"a\": 1,\n\"b\": 1,\n\"c\": 3\n}\n");
        git(0, "commit -qam moved");

        Fixture both = TeamCommandsTest.moved(wider, thing -> thing.cell().y() == 1, 0, 3);
        git(0, "merge -q --no-edit wider");
        assertThat(read()).isEqualTo(both);
        assertThat(repository.resolve("package.json")).hasContent("{\n\"a\": 2,\n\"b\": 1,\n\"c\": 3\n}\n");

        git(0, "checkout -qb apart wider~1");
        write(TeamCommandsTest.moved(
                TeamCommandsTest.level(), thing -> thing.name().equals("FRAIL"), 1, 0));

        git(0, "commit -qam apart");
        assertThat(git(1, "rebase main")).contains(WORLD + ": level a: CONFLICT: the word FRAIL");
        assertThat(Conflict.of(read())).hasSize(1);
    }

    @Test
    void settingUpTwiceChangesNothingAndOutsideARepositoryItSaysSo() throws IOException {
        Path plain = Files.createDirectories(folder.resolve("plain/deeper"));
        assertThat(Miau.run("git-setup", plain.toString()).exits(2).err()).contains("git: ");
        new Git(plain.getParent()).require("init", "-q");
        Miau.run("git-setup", plain.toString(), "--files", "my worlds/*.json").exits(0);
        assertThat(plain.resolveSibling(".gitattributes")).hasContent("\"my worlds/*.json\" merge=miau diff=miau");
        assertThat(Miau.run("git-setup", plain.toString(), "--files", "my worlds/*.json")
                        .exits(0)
                        .out())
                .startsWith("Nothing changed");
    }

    private void write(Fixture fixture) throws IOException {
        Path file = repository.resolve(Arguments.path(WORLD));
        Files.createDirectories(file.getParent());
        WorldFile.write(World.of(List.of(fixture)), file);
    }

    private Fixture read() throws UnreadableException {
        return WorldFile.read(repository.resolve(Arguments.path(WORLD)))
                .world()
                .fixtures()
                .get(0);
    }

    private String git(int status, String words) throws IOException {
        return run(
                status,
                Stream.concat(
                                Stream.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.com"),
                                Stream.of(words.split(" ")))
                        .toList());
    }

    private String run(int status, List<String> command) throws IOException {
        // Where Java has no locale it cannot name a folder with accents to a child, so a link leads there.
        Path link = folder.resolve("link");
        if (!OS.WINDOWS.isCurrentOs() && !Files.exists(link)) {
            Files.createSymbolicLink(link, repository);
        }
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory((Files.exists(link) ? link : repository).toFile())
                .redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment()
                .putAll(Map.of(
                        "GIT_CONFIG_NOSYSTEM",
                        "1",
                        "GIT_CONFIG_GLOBAL",
                        folder.resolve("none").toString(),
                        "JDK_JAVA_OPTIONS",
                        "-XX:TieredStopAtLevel=1"));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isEqualTo(status);
        return output;
    }
}
