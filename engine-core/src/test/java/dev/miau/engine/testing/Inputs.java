package dev.miau.engine.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Finds the files that tests read. */
public final class Inputs {
    private Inputs() {}

    /** Returns a test resource. */
    public static byte[] resource(String name) {
        try (InputStream in = Inputs.class.getResourceAsStream("/" + name)) {
            return Objects.requireNonNull(in, name).readAllBytes();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Returns a file of the shared folder, which is no part of the project, and skips the test if it is absent. */
    public static Path shared(String name) {
        Path folder = Path.of("..", "..", "shared");
        assumeTrue(Files.isDirectory(folder), "there is no shared folder beside the project");
        return folder.resolve(name);
    }
}
