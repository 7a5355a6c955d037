package dev.miau.editor.persistence;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.persistence.FilePrompts.Clash;
import dev.miau.editor.persistence.FilePrompts.Unsaved;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Saving and opening lose nothing, in whatever order things happen. */
class FileControllerTest extends HeadlessEditorTest {
    @Test
    void anUnchangedWorldIsNotWrittenAtAll() throws Exception {
        byte[] typed = ("\uFEFF// mine\r\n"
                        + Files.readString(file).replace("\n", "").replace("CAT", "cat"))
                .getBytes(UTF_16LE);
        Files.setLastModifiedTime(Files.write(file, typed), FileTime.fromMillis(0));
        editor.open(file).tick().save().note("new").work.document().undo();
        editor.save();
        assertThat(file).hasBinaryContent(typed);
        assertThat(Files.getLastModifiedTime(file).toMillis()).isZero();
        assertThat(editor.asked).isEmpty();
    }

    @Test
    void aWorldOfNoLevelsDoesNotGainTheBlankOne() throws Exception {
        editor.open(Files.writeString(file, "[ ] // none yet")).save();
        assertThat(file).hasContent("[ ] // none yet");
    }

    @Test
    void lineEndingsLastThroughSeveralSaves() throws Exception {
        String windows = Files.readString(file).replace("\n", "\r\n");
        editor.open(Files.writeString(file, windows))
                .note("one")
                .save()
                .note("two")
                .save();
        assertThat(Files.readString(file)).isEqualTo(windows.replace("\"old\"", "\"two\""));
    }

    @Test
    void commentsAreAskedAboutUntilTheAuthorAgreesAndAgainWhenThereAreNewOnes() throws Exception {
        Files.writeString(file, "// mine\n" + Files.readString(file));
        editor.open(file).note("one").answering(false).save();
        assertThat(file).content().startsWith("// mine");
        editor.answering(true).save().note("two").save();
        assertThat(editor.asked).containsExactly("comments", "comments");
        Files.writeString(file, "// theirs\n" + Files.readString(file));
        editor.tick().note("three").answering(false).save();
        assertThat(file).content().startsWith("// theirs").contains("two");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkIsFollowedAndPermissionsAreKept() throws Exception {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), folder.relativize(file));
        editor.open(link).note("new").save().tick();
        assertThat(link).isSymbolicLink();
        assertThat(notesIn(file)).isEqualTo("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
        writeOutside("theirs");
        assertThat(editor.tick().notes()).isEqualTo("theirs");
    }

    @Test
    void aVanishedFolderIsToldAndAnotherPlaceOffered() throws Exception {
        Files.move(file.getParent(), folder.resolve("moved"));
        Path other = folder.resolve("other.json");
        editor.note("new").answering(true, other).save();
        assertThat(editor.asked).containsExactly(file + ": cannot be written: its folder does not exist", "where");
        assertThat(notesIn(other)).isEqualTo("new");
        assertThat(notesIn(folder.resolve("moved/w.json"))).isEqualTo("old");
        assertThat(editor.fileController.isUnsaved()).isFalse();
    }

    @Test
    void aSaveKeyThatIsHeldDownSavesAndComesToRest() throws Exception {
        for (int press = 0; press < 6; press++) {
            editor.note("press " + press).fileController.save(() -> {});
        }
        assertThat(editor.settle().asked).isEmpty();
        assertThat(notesIn(file)).isEqualTo("press 5");
    }

    @Test
    void whatWasRequestedBeforeASaveFailedRaisesNoSecondQuestion() {
        assertThat(file.toFile().setReadOnly()).isTrue();
        editor.note("new").answering((Runnable) editor::settle, false);
        editor.fileController.save(() -> {});
        editor.fileController.save(() -> {});
        editor.fileController.guard(() -> fail("the work was given up"));
        assertThat(editor.settle().asked).containsExactly(file + ": cannot be written: the file is read-only");
    }

    @Test
    void anEditRightAfterASaveIsUnsaved() throws Exception {
        editor.note("one").save().note("two");
        assertThat(editor.fileController.isUnsaved()).isTrue();
        editor.work.document().undo();
        assertThat(editor.fileController.isUnsaved()).isFalse();
    }

    @Test
    void openingTheFileThatWasJustSavedShowsWhatWasSaved() {
        editor.note("new").answering(Unsaved.SAVE).open(file.resolveSibling("./w.json"));
        assertThat(editor.notes()).isEqualTo("new");
    }

    @Test
    void anOpeningThatIsGivenUpHalfwaySaysSo() {
        List<String> ends = new ArrayList<>();
        editor.fileController.newWorld();
        editor.settle().note("new").answering(Unsaved.SAVE, "no file");
        editor.fileController.open(
                () -> FileController.Opened.file(file), () -> ends.add("opened"), () -> ends.add("given up"));
        assertThat(editor.settle().notes()).isEqualTo("new");
        assertThat(ends).containsExactly("given up");
    }

    @Test
    void aFileThatCannotBeReadCostsNothing() throws Exception {
        editor.note("new").open(Files.writeString(folder.resolve("cut.json"), "[{"));
        editor.fileController.open(
                () -> {
                    throw new OutOfMemoryError();
                },
                () -> {},
                () -> {});
        assertThat(editor.settle().asked)
                .satisfiesExactly(
                        message -> assertThat(message).contains("line 1, column 3: the file is cut short"),
                        message -> assertThat(message).contains("too little memory"));
        assertThat(editor.notes()).isEqualTo("new");
    }

    @Test
    void aLevelWithErrorsOpensAndKeepsWhatIsOffItsGrid() throws Exception {
        Worlds.write(file, Worlds.broken("a"));
        editor.open(file).note("new").save();
        assertThat(WorldFile.read(file).world().fixtures().get(0).level())
                .isEqualTo(Worlds.broken("a").level());
    }

    @Test
    void aChangeThatWasNotNoticedYetIsNotOverwritten() throws Exception {
        writeOutside("theirs");
        editor.note("mine").answering(Clash.CANCEL).save();
        assertThat(notesIn(file)).isEqualTo("theirs");
        editor.answering(Clash.SAVE_AS, file, Clash.RELOAD).save();
        assertThat(editor.notes()).isEqualTo("theirs");
        editor.work.document().undo();
        assertThat(editor.notes()).isEqualTo("mine");
    }

    @Test
    void afterAChangeOnDiskNoStepOfTheHistoryCountsAsSaved() throws Exception {
        writeOutside("theirs");
        assertThat(editor.note("mine").tick().fileController.isClashing()).isTrue();
        editor.fileController.keepMine();
        assertThat(editor.tick().fileController.isClashing()).isFalse();
        editor.work.document().undo();
        assertThat(editor.fileController.isUnsaved()).isTrue();
        assertThat(editor.asked).isEmpty();
    }

    @Test
    void aClashEndsByItselfWhenTheFileIsChangedBack() throws Exception {
        writeOutside("theirs");
        editor.note("mine").tick();
        writeOutside("old");
        assertThat(editor.tick().fileController.isClashing()).isFalse();
        assertThat(editor.notes()).isEqualTo("mine");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
        world (1).json    ¦ world (1).json    ¦ world (1).json    ¦ world (1).json
        Zoë's 猫 & co+.json ¦ Zoë's 猫 & co+.json ¦ Zoë's 猫 & co+.json ¦ Zoë's 猫 & co+.json
        a:b?"c\\d.json    ¦ a-b--c-d.json     ¦ a-b?"c\\d.json    ¦ a:b?"c\\d.json
        ../up.json        ¦ ..-up.json        ¦ ..-up.json        ¦ ..-up.json
        con.json          ¦ con-.json         ¦ con.json          ¦ con.json
        ..                ¦ .-                ¦ -                 ¦ -
        """)
    void aSuggestedNameLosesOnlyWhatTheSystemForbids(String name, String windows, String mac, String linux) {
        assertThat(OperatingSystem.values())
                .extracting(system -> system.fileName(name))
                .containsExactly(windows, mac, linux);
    }

    @Test
    void ourOwnSaveAndAMereTouchAreNoChange() throws Exception {
        editor.tick().note("one").save().note("two").tick();
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        assertThat(editor.tick().notices).containsExactly("Saved w.json");
    }

    @Test
    void aMergeConflictLeavesTheWorldOpenUntilItIsResolved() throws Exception {
        Files.writeString(file, "[\n<<<<<<< ours\n");
        assertThat(editor.tick().notices)
                .singleElement()
                .asString()
                .contains("line 2, column 1: a git conflict marker");
        assertThat(editor.fileController.isUnsaved()).isTrue();
        editor.answering(Clash.CANCEL).save();
        assertThat(file).content().contains("<<<<<<<");
        writeOutside("merged");
        assertThat(editor.tick().notes()).isEqualTo("merged");
        assertThat(editor.fileController.isUnsaved()).isFalse();
    }

    @Test
    void aRemovedFileMakesTheWorldUnsavedAndSavingBringsItBack() throws Exception {
        Files.delete(file);
        assertThat(editor.tick().fileController.isUnsaved()).isTrue();
        assertThat(editor.save().fileController.isUnsaved()).isFalse();
        assertThat(notesIn(file)).isEqualTo("old");
    }

    @Test
    void anEditPastALimitIsRefusedAndSoIsASaveThatCouldNotBeReadAgain() throws Exception {
        World before = editor.world();
        Thing word = new Thing("w", Thing.Kind.WORD, "IS", new Cell(0, 0));
        Map<String, UnaryOperator<Snapshot>> edits = Map.of(
                "64 words a cell", now -> now.withThings(Collections.nCopies(65, word)),
                "100,000 things a level", now -> now.withThings(Collections.nCopies(100_001, word)),
                "64 characters a word", now -> now.withThings(List.of(word.withName("A".repeat(65)))),
                "500 nouns a level",
                        now -> now.withThings(IntStream.range(0, 501)
                                .mapToObj(i -> word.withName("N" + i).withCell(new Cell(i, 0)))
                                .toList()),
                "100,000 moves a route", now -> now.withFixture(Worlds.routed("a", "R".repeat(100_001))),
                "10,000 levels a world", now -> Snapshot.of(World.of(Collections.nCopies(10_001, now.fixture()))));
        edits.forEach((limit, edit) -> {
            editor.work.document().edit("Edit", edit);
            assertThat(editor.notices).last().asString().contains(limit);
        });
        assertThat(editor.world()).isEqualTo(before);
        editor.note("n".repeat(Limits.FILE_BYTES)).answering(false).save();
        assertThat(editor.asked).singleElement().asString().contains("past the limit of 64 MiB a file");
        assertThat(notesIn(file)).isEqualTo("old");
    }
}
