package dev.miau.editor.persistence;

import dev.miau.editor.text.Version;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Objects;

/** The log of unexpected exceptions. A {@code FileHandler} cannot rotate it under its released names. */
public final class ErrorLog {
    private static final long LARGEST_BYTES = 1 << 20;

    private ErrorLog() {}

    /** Adds an exception, and returns whether it could. A full log is first moved aside, over the one before. */
    public static synchronized boolean append(Path log, Throwable failure) {
        StringWriter entry = new StringWriter();
        entry.append(Instant.now() + " Miau Editor " + Version.number() + ", Java " + Runtime.version() + ", "
                + System.getProperty("os.name") + "\n");
        failure.printStackTrace(new PrintWriter(entry));
        try {
            Files.createDirectories(Objects.requireNonNull(log.toAbsolutePath().getParent()));
            if (Files.exists(log) && Files.size(log) > LARGEST_BYTES) {
                Files.move(log, log.resolveSibling(log.getFileName() + ".old"), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.write(
                    log,
                    (entry + "\n").getBytes(StandardCharsets.UTF_8),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
            return true;
        } catch (IOException unwritable) {
            return false;
        }
    }
}
