package dev.miau.editor.storage;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;

/**
 * Keeps accents in arguments and paths. With no locale set, as in most containers, Java on Linux reads both as ASCII.
 */
public final class Arguments {
    private static final char LOST = '\uFFFD';

    private Arguments() {}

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

    /** Returns a path as it was typed. */
    public static String name(Path path) {
        if (path.toString().indexOf(LOST) < 0) {
            return path.toString();
        }
        String rooted = Path.of("/").resolve(path).toUri().getPath();
        return path.isAbsolute() ? rooted : rooted.substring(1);
    }
}
