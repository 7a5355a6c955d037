package dev.miau.editor.cli;

import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads one version of a world, as git hands it over. */
final class Versions {

    private Versions() {}

    /** An empty file is a world with no levels: that is what git gives for one that a side does not have. */
    static WorldFile read(Path file, String name) throws UnreadableException, IOException {
        byte[] bytes;
        if (file.equals(Path.of("/dev/null"))) {
            bytes = new byte[0];
        } else if (!Files.isReadable(file) || Files.isDirectory(file)) {
            return WorldFile.read(file);
        } else {
            try (InputStream in = Files.newInputStream(file)) {
                bytes = in.readNBytes(Limits.FILE_BYTES + 1);
            }
        }
        return of(bytes, name);
    }

    static WorldFile of(byte[] bytes, String name) throws UnreadableException {
        return WorldFile.parse(bytes.length == 0 ? "[]\n".getBytes(StandardCharsets.UTF_8) : bytes, name);
    }

    /** Returns whether a file is surely something other than a world, such as a package's settings. */
    static boolean isOtherJson(Path file) throws IOException {
        try {
            read(file, "");
            return false;
        } catch (UnreadableException refused) {
            return refused.isOtherJson();
        }
    }
}
