package dev.miau.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs the example of docs/library.md, which has nothing but this module and its dependencies. */
class LibraryExampleTest {
    private static final Path ROOT = Path.of("..");

    @Test
    void theExamplePrintsWhatThePageShows(@TempDir Path folder) throws Exception {
        Path source = Files.writeString(folder.resolve("Example.java"), block("java"));
        Path output = folder.resolve("output.txt");
        Path errors = folder.resolve("errors.txt");

        int status = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString(),
                        ROOT.resolve("sample-worlds/tidewater.json").toString())
                .redirectOutput(output.toFile())
                .redirectError(errors.toFile())
                .start()
                .waitFor();

        assertThat(status).as(Files.readString(errors)).isZero();
        assertThat(output).hasContent(block("text"));
    }

    @Test
    void theExampleDependsOnThisVersion() throws IOException {
        Matcher version = Pattern.compile("<version>.*?</version>").matcher(Files.readString(Path.of("pom.xml")));

        assertThat(version.find()).isTrue();
        assertThat(block("xml")).containsIgnoringWhitespaces("<artifactId>engine-core</artifactId>" + version.group());
    }

    private static String block(String language) throws IOException {
        Matcher block = Pattern.compile("(?ms)^```" + language + "\\R(.*?)^```")
                .matcher(Files.readString(ROOT.resolve("docs/library.md")));
        assertThat(block.find()).as("a block of " + language).isTrue();
        return block.group(1);
    }
}
