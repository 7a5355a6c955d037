package dev.miau.editor.persistence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.testing.WindowsDisk;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Saving to a cloud folder on Windows. */
class WindowsSavingTest extends HeadlessEditorTest {
    private final WindowsDisk disk = new WindowsDisk();

    @BeforeEach
    void openInTheCloud() {
        assertThat(Files.isRegularFile(disk.path(file))).isFalse();
        editor.open(disk.path(file)).note("mine");
    }

    @Test
    void aSaveWaitsForAReaderToLetGoAndIsStillAtomic() throws Exception {
        disk.held.set(3);
        editor.save();
        assertThat(notesIn(file)).isEqualTo("mine");
        assertThat(disk.moves).hasValue(1);
    }

    @Test
    void aFileThatStaysHeldIsToldOfAndLeftWhole() throws Exception {
        disk.held.set(Integer.MAX_VALUE);
        editor.answering(false).save();
        assertThat(editor.asked).singleElement().asString().contains("another program is holding it open");
        assertThat(notesIn(file)).isEqualTo("old");
        assertThat(file.getParent().toFile().list()).containsExactly("w.json");
    }

    @Test
    void anotherProgramsChangesAreStillNoticed() throws Exception {
        writeOutside("pulled");
        editor.answering(FilePrompts.Clash.CANCEL).save();
        assertThat(editor.asked).containsExactly("clash");
        assertThat(notesIn(file)).isEqualTo("pulled");
    }
}
