package dev.miau.engine.file;

import java.nio.file.Path;

/** Names a path in a message. With no locale set, as in most containers, a path's own text loses its accents. */
public final class PathNames {
    private static final char LOST = '\uFFFD';

    private PathNames() {}

    /** Returns the path as text, read as UTF-8 where the locale cannot spell it. */
    public static String of(Path path) {
        if (path.toString().indexOf(LOST) < 0
                || !path.getFileSystem().getSeparator().equals("/")) {
            return path.toString();
        }
        // A URI carries the bytes past the locale. It ends a folder with a slash.
        String rooted = path.getFileSystem().getPath("/").resolve(path).toUri().getPath();
        return rooted.substring(path.isAbsolute() ? 0 : 1, rooted.length() - (rooted.endsWith("/") ? 1 : 0));
    }
}
