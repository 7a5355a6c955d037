package dev.miau.editor.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.miau.editor.testing.Miau;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks the examples in README.md and docs/*.md, by the word after their fence. A {@code console} block is run by
 * {@link ConsoleExample}, and a {@code board} block by {@link BoardExample}. A {@code json} block must be JSON, and if
 * it is a world it must verify; as in {@code json beach.json}, a name after it makes it a file for the page's commands.
 */
class DocsTest {
    private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    private static final Pattern BLOCK = Pattern.compile("(?ms)^( *)```(\\w*) *(\\S*)\\n(.*?)^\\1```$");

    static List<String> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(ROOT.resolve("README.md")).filter(Files::exists), docs.sorted())
                    .map(page -> ROOT.relativize(page).toString().replace(File.separatorChar, '/'))
                    .filter(page -> page.endsWith(".md"))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void theExamplesAreTrue(String page, @TempDir Path scratch) throws Exception {
        check(page, Files.readString(ROOT.resolve(page)), scratch);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void menuPathsAreRealAndSpeltOneWay(String page) throws IOException {
        List<String> paths = Stream.concat(
                        Stream.of("File > Open a copy of a sample"),
                        Stream.of(ActionId.values())
                                .map(act -> act.group().label() + " > "
                                        + act.label().replace("…", "")))
                .toList();
        String menus =
                Stream.of(ActionId.Group.values()).map(ActionId.Group::label).collect(Collectors.joining("|"));
        String text = Files.readString(ROOT.resolve(page)).replaceAll("\\s+", " ");
        assertThat(Pattern.compile("\\*{0,2}\\b(" + menus + ") [>→] ")
                        .matcher(text)
                        .results()
                        .map(path -> text.substring(path.start(), Math.min(text.length(), path.start() + 60))))
                .allMatch(found ->
                        paths.stream().anyMatch(path -> found.startsWith(path) && !found.startsWith(path + "…")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "console\n$ miau --version\nmiau 0",
                "console\n$ miau --help\nUsage: miau [-hV] [FILE] [COMMAND]",
                "console\n$ miau --help\n...\nno such line\n...",
                "console\n$ miau verify nothing.json\n...",
                "console\n$ miau --version\n...\n$ echo $?\n1",
                "json\n{",
                "json\n{\"width\": 1, \"height\": 1, \"objects\": [], \"mechanics\": [{}]}",
                "board\nROCK IS WIN\nrules: ROCK IS PUSH",
                "board\nROCK IS WIN",
                "board\nCAT IS YOU\ncat . .\nafter R: won",
                "board\nCAT IS YOU\ncat . .\nafter R: playing\nCAT IS YOU\ncat . ."
            })
    void aFalseExampleIsCaught(String block, @TempDir Path scratch) {
        assertThatThrownBy(() -> check("page", "Text.\n```" + block + "\n```\n", scratch))
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("page, line 2");
    }

    @Test
    void pathsOnWindowsAreComparedAsTheManualWritesThem() {
        String screen =
                "C:\\my work\\sample-worlds\\a.json: ok\n\"file\": \"C:\\\\my work\\\\sample-worlds\\\\a.json\"";
        assertThat(ConsoleExample.asInTheManual(screen, "\\", "C:\\my work"))
                .isEqualTo("sample-worlds/a.json: ok\n\"file\": \"sample-worlds/a.json\"");
    }

    private static void check(String page, String markdown, Path scratch) throws IOException {
        String text = markdown.replace("\r\n", "\n");
        for (Matcher block = BLOCK.matcher(text); block.find(); ) {
            String body = block.group(4).indent(-block.group(1).length());
            try {
                switch (block.group(2)) {
                    case "console" -> new ConsoleExample(ROOT, scratch).check(body);
                    case "board" -> BoardExample.check(body);
                    case "json" -> checkJson(body, block.group(3), scratch);
                    default -> {}
                }
            } catch (AssertionError | UnreadableException failure) {
                long line = text.substring(0, block.start()).lines().count() + 1;
                throw new AssertionError(page + ", line " + line + ": " + failure.getMessage(), failure);
            }
        }
    }

    private static void checkJson(String json, String name, Path scratch) throws IOException, UnreadableException {
        Miau.parse(json);
        Path file = Files.writeString(scratch.resolve(name.isEmpty() ? "unnamed.json" : name), json);
        try {
            WorldFile.read(file);
            Miau.run("verify", file.toString()).exits(0);
        } catch (UnreadableException refusal) {
            if (!refusal.isOtherJson()) {
                throw refusal;
            }
        }
    }
}
