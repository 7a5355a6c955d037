package dev.miau.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A write gives the new file or leaves the old one, and nothing else. */
class AtomicFilesTest {
    private static final byte[] NEW = "new".getBytes(UTF_8);

    @TempDir
    Path folder;

    @Test
    void aFileIsMadeAndReplacedWithNothingLeftBeside() throws IOException {
        Path file = folder.resolve("w.json");
        AtomicFiles.write(file, "the longer old text".getBytes(UTF_8));
        AtomicFiles.write(file, NEW);
        assertThat(file).hasBinaryContent(NEW);
        assertThat(folder.toFile().list()).containsExactly("w.json");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReaderOfTheOldFileSeesItWhole() throws IOException {
        Path file = old();
        try (InputStream reader = Files.newInputStream(file)) {
            AtomicFiles.write(file, NEW);
            assertThat(reader).hasContent("old");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksAreFollowedAndKeptEvenToAFileThatIsNotThereYet() throws IOException {
        Path inner = Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("sub")).resolve("inner"), Path.of("../w.json"));
        Path outer = Files.createSymbolicLink(folder.resolve("outer"), inner);
        for (String text : List.of("made", "replaced")) {
            AtomicFiles.write(outer, text.getBytes(UTF_8));
            assertThat(folder.resolve("w.json")).hasContent(text);
            assertThat(List.of(inner, outer)).allMatch(Files::isSymbolicLink);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLoopOfLinksIsRefused() throws IOException {
        assertRefused(
                Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop")), "its symbolic links form a loop");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rwxrw-rw-"})
    @DisabledOnOs(OS.WINDOWS)
    void permissionsAreKept(String permissions) throws IOException {
        Path file = Files.setPosixFilePermissions(old(), PosixFilePermissions.fromString(permissions));
        AtomicFiles.write(file, NEW);
        assertThat(file).hasBinaryContent(NEW);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo(permissions);
    }

    @Test
    void aReadOnlyFileIsLeftAlone() throws IOException {
        Path file = old();
        assertThat(file.toFile().setReadOnly()).isTrue();
        assertRefused(file, "the file is read-only");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("w.json");
    }

    @Test
    void aMissingFolderIsNotMadeAndAFolderIsNotReplaced() {
        assertRefused(folder.resolve("missing/w.json"), "its folder does not exist");
        assertRefused(folder, "it is a folder");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theOwnerAndTheGroupAreKeptWhereWeMay() throws IOException {
        Path file = old();
        assumeTrue(Files.getAttribute(file, "unix:uid").equals(0), "only root can give a file away");
        Files.setAttribute(file, "unix:uid", 1234);
        Files.setAttribute(file, "unix:gid", 5678);
        AtomicFiles.write(file, NEW);
        assertThat(Files.readAttributes(file, "unix:uid,gid")).isEqualTo(Map.of("uid", 1234, "gid", 5678));
    }

    @Test
    void whatACrashLeftBesideLongAgoIsRemovedAndNothingElse() throws IOException {
        String young = ".miau-" + new UUID(0, 1) + ".tmp";
        Files.createFile(folder.resolve(young));
        for (String name : List.of(".miau-" + new UUID(0, 2) + ".tmp", ".miau-mine.tmp")) {
            Files.setLastModifiedTime(Files.createFile(folder.resolve(name)), FileTime.fromMillis(0));
        }
        AtomicFiles.write(old(), NEW);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("w.json", young, ".miau-mine.tmp");
    }

    private Path old() throws IOException {
        return Files.writeString(folder.resolve("w.json"), "old");
    }

    private static void assertRefused(Path path, String reason) {
        assertThatIOException()
                .isThrownBy(() -> AtomicFiles.write(path, NEW))
                .withMessage(path + ": cannot be written: " + reason);
    }
}
