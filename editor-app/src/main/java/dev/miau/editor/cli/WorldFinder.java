package dev.miau.editor.cli;

import dev.miau.editor.persistence.Arguments;
import dev.miau.engine.file.AtomicFiles;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;

/** Lists the JSON files below a folder, in a fixed order. */
final class WorldFinder {
    private WorldFinder() {}

    /** Hidden files and folders, such as {@code .git}, are passed over. */
    static List<Path> below(Path folder, Consumer<String> unreadable) throws IOException {
        List<Path> found = new ArrayList<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path path, BasicFileAttributes attributes) {
                return !path.equals(folder) && name(path).startsWith(".")
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path path, BasicFileAttributes attributes) {
                if ((!attributes.isOther() || AtomicFiles.isFile(path))
                        && !name(path).startsWith(".")
                        && name(path).endsWith(".json")) {
                    found.add(path);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path path, IOException failure) {
                if (!(failure instanceof FileSystemLoopException) && !name(path).startsWith(".")) {
                    unreadable.accept(Arguments.name(path) + ": cannot be read");
                }
                return FileVisitResult.CONTINUE;
            }
        });
        found.sort(null);
        return found;
    }

    private static String name(Path path) {
        return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    }
}
