package dev.miau.editor.persistence;

import dev.miau.editor.testing.Worlds;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Prose;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an editor with no window, and a file whose notes say "old". */
abstract class HeadlessEditorTest {
    @TempDir
    Path folder;

    Path file;
    Path recovery;
    HeadlessEditor editor;

    @BeforeEach
    void openFile() throws IOException {
        file = Files.createDirectory(folder.resolve("my levels")).resolve("w.json");
        recovery = folder.resolve("recovery");
        writeOutside("old");
        editor = new HeadlessEditor(recovery).open(file);
    }

    @AfterEach
    void closeEditor() {
        editor.close();
    }

    /** Writes the file as another program would. */
    void writeOutside(String notes) throws IOException {
        WorldFile.write(World.of(List.of(Worlds.won("a").withProse(new Prose(null, notes, null)))), file);
    }

    static String notesIn(Path path) throws UnreadableException {
        return HeadlessEditor.notesOf(WorldFile.read(path).world());
    }
}
