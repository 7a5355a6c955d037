package dev.miau.editor.persistence;

import dev.miau.engine.file.PathNames;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Set;

/**
 * Keeps accents in arguments and paths. With no locale set, as in most containers, Java on Linux reads both as ASCII.
 */
public final class Arguments {
    private static final char LOST = '\uFFFD';

    private static final Path DASH = Path.of("-");
    private static final Set<String> STANDARD_OUTPUT = Set.of("-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1");

    private Arguments() {}

    public static boolean isStandardInput(Path path) {
        return path.equals(DASH);
    }

    public static boolean isStandardOutput(Path path) {
        return STANDARD_OUTPUT.contains(path.toString());
    }

    /** Returns the arguments, read again as UTF-8 if Java lost characters in them. */
    public static String[] recover(String[] args) {
        boolean lost = false;
        for (String arg : args) {
            lost |= arg.indexOf(LOST) >= 0;
        }
        if (!lost) {
            return args;
        }
        try {
            String line = new String(Files.readAllBytes(Path.of("/proc/self/cmdline")), StandardCharsets.UTF_8);
            String[] all = line.split("\0", -1);
            int end = all.length - 1;
            return end > args.length ? Arrays.copyOfRange(all, end - args.length, end) : args;
        } catch (IOException notLinux) {
            return args;
        }
    }

    public static Path path(String text) {
        Path typed = spell(text);
        return lostWorkingFolder()
                .filter(folder -> !typed.equals(DASH))
                .map(folder -> folder.resolve(typed))
                .orElse(typed);
    }

    /** Returns a path as it was typed. */
    public static String name(Path path) {
        return PathNames.of(lostWorkingFolder()
                .filter(folder -> path.startsWith(folder) && !path.equals(folder))
                .map(folder -> path.subpath(folder.getNameCount(), path.getNameCount()))
                .orElse(path));
    }

    static Path spell(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException unmappable) {
            if (File.separatorChar != '/') {
                throw unmappable;
            }
            // A URI carries its bytes past the locale.
            StringBuilder escaped = new StringBuilder("file:///");
            for (byte part : text.replaceAll("^/+", "").getBytes(StandardCharsets.UTF_8)) {
                escaped.append(part == '/' ? "/" : "%" + HexFormat.of().toHexDigits(part));
            }
            Path rooted = Path.of(URI.create(escaped.toString()));
            return text.startsWith("/") ? rooted : rooted.subpath(0, rooted.getNameCount());
        }
    }

    /** Returns the working folder, ending in a dot that marks where the typed part begins, if Java has lost it. */
    private static Optional<Path> lostWorkingFolder() {
        if (System.getProperty("user.dir").indexOf(LOST) < 0) {
            return Optional.empty();
        }
        try {
            return Optional.of(Files.readSymbolicLink(Path.of("/proc/self/cwd")).resolve("."));
        } catch (IOException notLinux) {
            return Optional.empty();
        }
    }
}
