package dev.miau.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.testing.Worlds;
import dev.miau.engine.level.Fixture;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own can show. It has no display and no locale, as in a container. */
@EnabledOnOs(OS.LINUX)
class ProcessTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeWorld() {
        Worlds.write(folder.resolve("w.json"), Worlds.won("été"));
    }

    @Test
    void noCommandLoadsJavaFx() throws Exception {
        List<String> loaded = shell("""
                for command in rules play verify solve audit 'export --pin -o out.json' 'render -o out.gif'; do
                  miau -verbose:class $MAIN $command w.json
                done""")
                .lines()
                .filter(line -> line.contains("[class,load]"))
                .map(line -> line.replaceFirst(" source: .*", ""))
                .toList();
        assertThat(loaded.stream().filter(line -> line.endsWith(" dev.miau.editor.Main")))
                .hasSize(7);
        assertThat(loaded.stream().filter(line -> line.contains("javafx"))).isEmpty();
    }

    @Test
    void withNoDisplayTheEditorSaysWhatToDoInOneLine() throws Exception {
        assertThat(shell("miau $MAIN w.json || echo status $?").lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("there is no display", "miau --help"),
                        line -> assertThat(line).isEqualTo("status 2"));
    }

    @Test
    void withNoFontsRenderSaysWhatToInstallInOneLine() throws Exception {
        // Java reads this in place of the system's fonts, and finds none.
        Files.writeString(folder.resolve("fonts.conf"), "<fontconfig/>");

        assertThat(shell(
                                "FONTCONFIG_FILE=$PWD/fonts.conf miau -Duser.home=$PWD $MAIN render w.json -o a.png || echo status $?")
                        .lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("cannot draw text", "fontconfig"),
                        line -> assertThat(line).isEqualTo("status 2"));
    }

    @Test
    void pathsWithSpacesAndAccentsWorkAndAreShownProperly() throws Exception {
        assertThat(shell("""
                mkdir 'mes niveaux é'
                echo '[' > 'mes niveaux é/ü.json'
                miau $MAIN export w.json --level été -o 'mes niveaux é/ñ 猫.json'
                miau $MAIN verify 'mes niveaux é' "$PWD/à.json" || echo status $?
                miau $MAIN export w.json -o 'où/ö.json' || echo status $?""")).isEqualTo("""
                Wrote 1 level to mes niveaux é/ñ 猫.json
                mes niveaux é/ñ 猫.json: level été: ok, won after 2 moves
                miau: mes niveaux é/ü.json: line 2, column 1: the file is cut short: it ends in the middle of its JSON
                miau: %s/à.json: cannot be read: no such file
                1 level: 1 ok, 0 failed; 2 files unreadable
                status 2
                miau: où/ö.json: cannot be written: its folder does not exist
                status 2
                """.formatted(folder.toRealPath()));
    }

    @Test
    void theWorkingFolderMayHaveAccentsToo() throws Exception {
        assertThat(shell("""
                mkdir 'José é' && cd 'José é'
                miau $MAIN export ../w.json -o ñ.json
                miau $MAIN verify . ñ.json""")).isEqualTo("""
                Wrote 1 level to ñ.json
                ./ñ.json: level été: ok, won after 2 moves
                ñ.json: level été: ok, won after 2 moves
                2 levels: 2 ok, 0 failed
                """);
    }

    @Test
    void tooLittleMemoryIsToldInOneLine() throws Exception {
        Files.writeString(folder.resolve("big.json"), "[" + " ".repeat(12 << 20) + "]");
        assertThat(shell("miau -Xmx16m $MAIN verify big.json || echo status $?"))
                .isEqualTo("miau: out of memory. Give Java more, as in: java -Xmx2g -jar miau.jar\nstatus 2\n");
    }

    @Test
    void aSearchThatFillsTheMemoryEndsAsUnknown() throws Exception {
        Worlds.write(folder.resolve("vast.json"), Fixture.of(Worlds.VAST));
        assertThat(shell("miau -Xmx24m $MAIN solve vast.json --timeout 600 || echo status $?")
                        .lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .startsWith("a: unknown: the memory ran out, after ")
                                .contains("no win within"),
                        line -> assertThat(line).isEqualTo("status 3"));
    }

    @Test
    void standardOutputByAnyNameIsAddedToAndNeverReplaced() throws Exception {
        shell("""
            echo first > log
            miau $MAIN export w.json -o /dev/stdout >> log
            miau $MAIN export w.json -o /dev/fd/3 3>> log
            ln -s /dev/stdout link.json
            miau $MAIN export w.json -o link.json >> log
            { miau $MAIN export - -o - < w.json; echo last; } >> log""");
        assertThat(folder.resolve("log"))
                .content(StandardCharsets.UTF_8)
                .isEqualTo(
                        "first\n" + Files.readString(folder.resolve("w.json")).repeat(4) + "last\n");
        assertThat(folder.resolve("-")).doesNotExist();
    }

    @Test
    void aReaderThatHasSeenEnoughEndsTheCommandQuietly() throws Exception {
        Worlds.write(
                folder.resolve("many.json"),
                IntStream.range(0, 500)
                        .mapToObj(number -> Worlds.won("a" + number))
                        .toArray(Fixture[]::new));
        assertThat(shell("""
            for command in rules 'play --json' export; do
              { miau $MAIN $command many.json; echo status $? >&2; } | head -n 1 > /dev/null
            done
            miau $MAIN rules many.json > /dev/full || echo status $?""")).isEqualTo("status 0\n".repeat(3) + "miau: the output could not be written\nstatus 2\n");
    }

    /** A script carries accents to the child even where this JVM's own locale could not. */
    private String shell(String script) throws Exception {
        Files.writeString(folder.resolve("run.sh"), """
                set -e
                miau() { "$JAVA" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC "$@"; }
                """ + script + "\n");
        Path output = folder.resolve("output.txt");
        ProcessBuilder builder = new ProcessBuilder("sh", "run.sh")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment()
                .putAll(Map.of(
                        "LC_ALL",
                        "C",
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "CLASSPATH",
                        System.getProperty("java.class.path"),
                        "MAIN",
                        "dev.miau.editor.Main"));
        int status = builder.start().waitFor();
        String text = new String(Files.readAllBytes(output), StandardCharsets.UTF_8);
        assertThat(status).as(text).isZero();
        return text;
    }
}
