package dev.miau.editor.git;

import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs git in one folder. No shell is involved, so no name is ever read as a command. */
public final class Git {
    /** What a command printed, and its exit status. Results are never compared. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Result(int status, byte[] out, String err) {
        public String line() {
            return new String(out, StandardCharsets.UTF_8).strip();
        }
    }

    private final @Nullable Path folder;

    /** With no folder it runs in the working one. */
    public Git(@Nullable Path folder) {
        this.folder = folder;
    }

    /** Reads a file as it is in the last commit. */
    public static WorldFile committed(Path file) throws IOException, UnreadableException {
        Path real = file.toRealPath();
        Git git = new Git(real.getParent());
        String name = String.valueOf(real.getFileName());
        git.require("rev-parse", "--git-dir");
        Result blob = git.run("cat-file", "blob", "HEAD:./" + name);
        if (blob.status != 0 && blob.out.length <= Limits.FILE_BYTES) {
            throw new IOException(name + " is not in git's HEAD: it has not been committed");
        }
        return WorldFile.parse(blob.out, name + " in HEAD");
    }

    /** Runs a command that must succeed. */
    public Result require(String... args) throws IOException {
        Result result = run(args);
        if (result.status != 0) {
            throw new IOException(
                    "git: " + result.err.lines().findFirst().orElse("failed").replaceFirst("^(fatal|error): ", ""));
        }
        return result;
    }

    /** Reads no more of the output than a world may have, and a byte. */
    public Result run(String... args) throws IOException {
        Process process;
        try {
            process = new ProcessBuilder(
                            Stream.concat(Stream.of("git"), Stream.of(args)).toList())
                    .directory(folder == null ? null : folder.toFile())
                    .start();
        } catch (IOException missing) {
            throw new IOException("git cannot be run. Install it, and put it on the PATH", missing);
        }
        try {
            process.getOutputStream().close();
            // Read apart, or git could wait for room in one pipe while we wait on the other.
            FutureTask<byte[]> err = new FutureTask<>(process.getErrorStream()::readAllBytes);
            new Thread(err, "miau-git").start();
            byte[] out;
            try (InputStream in = process.getInputStream()) {
                out = in.readNBytes(Limits.FILE_BYTES + 1);
            }
            return new Result(process.waitFor(), out, new String(err.get(), StandardCharsets.UTF_8));
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException failure) {
            throw new IOException("git's output cannot be read", failure);
        } finally {
            process.destroy();
        }
    }
}
