package dev.miau.editor.persistence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.persistence.FilePrompts.Clash;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The copies of unsaved work. {@link CrashTest} leaves them behind for real. */
class RecoveryTest extends HeadlessEditorTest {
    @Test
    void thereIsOneCopyForAsLongAsWorkIsUnsaved() throws Exception {
        editor.tick();
        assertThat(recovery).doesNotExist();
        editor.note("one").tick().note("two").tick();
        assertThat(copies())
                .singleElement()
                .satisfies(copy -> assertThat(notesIn(copy)).isEqualTo("two"));
        editor.save().tick();
        assertThat(recovery).isEmptyDirectory();
    }

    @Test
    void twoEditorsOnOneFileKeepACopyEachAndAreOfferedNeither() throws Exception {
        try (HeadlessEditor other = new HeadlessEditor(recovery).open(file)) {
            other.note("theirs").tick();
            editor.note("mine").tick();
            assertThat(copies()).hasSize(2);
            assertThat(RecoveryCopy.claimLeftBehind(recovery)).isEmpty();
            editor.autosave.end(() -> {});
            editor.settle().tick();
            assertThat(copies())
                    .singleElement()
                    .satisfies(copy -> assertThat(notesIn(copy)).isEqualTo("theirs"));
        }
    }

    @Test
    void aCopyThatWasSweptAwayIsMadeAgain() throws Exception {
        editor.note("one").tick();
        Files.move(recovery, folder.resolve("bin"));
        editor.note("two").tick();
        assertThat(copies()).hasSize(1);
        assertThat(editor.notices).isEmpty();
    }

    @Test
    void aDataFolderThatCannotBeWrittenIsToldOnce() throws Exception {
        Files.createFile(recovery);
        editor.note("one").tick().note("two").tick();
        assertThat(editor.notices).singleElement().asString().startsWith("No recovery copy could be made");
        Files.delete(recovery);
        editor.tick();
        assertThat(copies()).hasSize(1);
    }

    @Test
    void onlyTheNewestTwentyAreKeptAndNothingElseIsTouched() throws Exception {
        for (int day = 0; day < 23; day++) {
            try (RecoveryCopy copy = RecoveryCopy.create(recovery)) {
                List<Path> before = copies();
                copy.write(editor.world(), WorldSource.unsaved("day " + day));
                for (Path world : copies()) {
                    if (!before.contains(world)) {
                        Files.setLastModifiedTime(world, FileTime.from(day, TimeUnit.DAYS));
                    }
                }
            }
        }
        Path empty = Files.createDirectory(recovery.resolve("copy-empty"));
        Path photo = Files.createFile(
                Files.createDirectory(recovery.resolve("photos")).resolve("cat.png"));
        Files.setLastModifiedTime(empty, FileTime.fromMillis(0));
        Files.setLastModifiedTime(photo.getParent(), FileTime.fromMillis(0));
        List<RecoveryCopy> left = RecoveryCopy.claimLeftBehind(recovery);
        assertThat(left)
                .map(copy -> copy.origin().name())
                .isEqualTo(IntStream.range(0, 20)
                        .mapToObj(age -> "day " + (22 - age))
                        .toList());
        left.forEach(RecoveryCopy::close);
        assertThat(copies()).hasSize(20);
        assertThat(empty).doesNotExist();
        assertThat(photo).exists();
    }

    @Test
    void restoredWorkIsSavedToItsFileWithItsLineEndings() throws Exception {
        Files.writeString(file, Files.readString(file).replace("\n", "\r\n"));
        restore(leaveBehind(editor.open(file)));
        assertThat(editor.tick().fileController.isUnsaved()).isTrue();
        assertThat(copies()).hasSize(1);
        editor.save().tick();
        assertThat(file).content().contains("\"lost\"\r\n");
        assertThat(recovery).isEmptyDirectory();
    }

    @Test
    void restoredWorkDoesNotOverwriteWhatCameSince() throws Exception {
        RecoveryCopy copy = leaveBehind(editor);
        writeOutside("pulled");
        restore(copy);
        editor.answering(Clash.CANCEL).save();
        assertThat(editor.asked).containsExactly("clash");
        assertThat(notesIn(file)).isEqualTo("pulled");
    }

    @Test
    void aCopyGoesWithTheSaveThatOvertakesIt() throws Exception {
        editor.note("one").tick().note("two").save();
        assertThat(recovery).isEmptyDirectory();
    }

    /** A copy of the folder stands for what a kill would leave at that instant. */
    @ParameterizedTest
    @CsvSource({
        "1, true, true, ",
        "1, false, true, ",
        "1, true, false, copied",
        "3, true, true, copied",
        "3, false, true, copied"
    })
    void aKillInMidSaveOffersOnlyWorkThatTheFileLacks(
            long copyTicket, boolean copyFirst, boolean fileWritten, String offered) throws Exception {
        RecoveryWriter writer = new RecoveryWriter(recovery);
        World copied = editor.note("copied").world();
        byte[] saved = WorldFile.format(editor.note("saved").world());
        if (copyFirst) {
            writer.write(copyTicket, copied, editor.fileController.origin());
        }
        writer.watcher(2).aboutToWrite(file, WorldSource.digest(saved));
        if (!copyFirst) {
            writer.write(copyTicket, copied, editor.fileController.origin());
        }
        if (fileWritten) {
            Files.write(file, saved);
        }
        Path left = Files.createDirectories(folder.resolve("after/copy-1"));
        try (Stream<Path> files = Files.list(copies().get(0).getParent())) {
            for (Path part : files.filter(path -> !path.endsWith("lock")).toList()) {
                Files.copy(part, left.resolve(part.getFileName()));
            }
        }
        writer.drop();
        List<RecoveryCopy> found = RecoveryCopy.claimLeftBehind(left.getParent());
        assertThat(found)
                .map(copy -> HeadlessEditor.notesOf(copy.load().world()))
                .isEqualTo(Stream.ofNullable(offered).toList());
        found.forEach(RecoveryCopy::close);
    }

    @Test
    void aCopyThatItsFileAlreadyHoldsIsNotOffered() throws Exception {
        leaveBehind(editor).close();
        writeOutside("pulled");
        try (RecoveryCopy copy = RecoveryCopy.claimLeftBehind(recovery).get(0)) {
            assertThat(copy.isFileChanged()).isTrue();
        }
        writeOutside("lost");
        assertThat(RecoveryCopy.claimLeftBehind(recovery)).isEmpty();
    }

    private RecoveryCopy leaveBehind(HeadlessEditor editor) throws IOException {
        try (RecoveryCopy copy = RecoveryCopy.create(recovery)) {
            copy.write(editor.note("lost").world(), editor.fileController.origin());
        }
        editor.work.document().undo();
        return RecoveryCopy.claimLeftBehind(recovery).get(0);
    }

    private void restore(RecoveryCopy copy) {
        editor.fileController.open(copy::load, () -> editor.autosave.adopt(copy), copy::close);
        assertThat(editor.settle().notes()).isEqualTo("lost");
    }

    private List<Path> copies() throws IOException {
        try (Stream<Path> files = Files.walk(recovery)) {
            return files.filter(path -> path.endsWith("world.json")).toList();
        }
    }
}
