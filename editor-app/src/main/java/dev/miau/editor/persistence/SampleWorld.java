package dev.miau.editor.persistence;

import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** The worlds that come with the editor. */
public enum SampleWorld {
    FIRST_STEPS("First steps", "first-steps.json"),
    TIDEWATER("Tidewater", "tidewater.json"),
    CROSSWORD("Crossword", "crossword.json"),
    PRECEDENCE("Precedence", "precedence.json"),
    PARSES("Parses", "parses.json");

    private final String title;
    private final String fileName;

    SampleWorld(String title, String fileName) {
        this.title = title;
        this.fileName = fileName;
    }

    public String title() {
        return title;
    }

    public String fileName() {
        return fileName;
    }

    public World read() {
        try (InputStream in = SampleWorld.class.getResourceAsStream("/dev/miau/samples/" + fileName)) {
            return WorldFile.parse(Objects.requireNonNull(in, fileName).readAllBytes(), fileName)
                    .world();
        } catch (IOException | UnreadableException broken) {
            throw new IllegalStateException("the bundled " + fileName + " cannot be read", broken);
        }
    }
}
