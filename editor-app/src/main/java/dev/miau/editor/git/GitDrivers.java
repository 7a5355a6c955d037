package dev.miau.editor.git;

import dev.miau.engine.file.AtomicFiles;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes a repository merge and compare worlds with this program. */
public final class GitDrivers {
    private static final String ATTRIBUTES = ".gitattributes";

    private GitDrivers() {}

    /** Returns the words that start this program again. */
    public static List<String> thisProgram() {
        String launcher = System.getProperty("jpackage.app-path");
        if (launcher != null) {
            return List.of(launcher);
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath().normalize().toString())
                .toList();
        return classPath.size() == 1 && classPath.get(0).endsWith(".jar")
                ? List.of(java, "-jar", classPath.get(0))
                : List.of(java, "-cp", String.join(File.pathSeparator, classPath), "dev.miau.editor.Main");
    }

    /**
     * Sets up the repository that a folder is in, and tells of each change. What is set already is left.
     *
     * @param patterns the files to cover, as {@code .gitattributes} names them
     * @return whether {@code .gitattributes} changed
     */
    public static boolean install(Path folder, List<String> patterns, List<String> program, Consumer<String> told)
            throws IOException {
        Git git = new Git(folder.toString().isEmpty() ? null : folder);
        if (!git.require("rev-parse", "--is-inside-work-tree").line().equals("true")) {
            throw new IOException("git: this is not inside a working tree");
        }
        Path attributes =
                folder.resolve(git.require("rev-parse", "--show-cdup").line()).resolve(ATTRIBUTES);
        // Git hands these lines to its own shell, on Windows too, and fills in what follows a %.
        String start = program.stream()
                .map(word -> "'" + word.replace(File.separatorChar, '/').replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("merge.miau.name", "Miau worlds, level by level");
        settings.put("merge.miau.driver", start.replace("%", "%%") + " git-merge -- %O %A %B %P");
        settings.put("diff.miau.command", start + " git-diff --");
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            if (!git.run("config", "--local", "--get", setting.getKey()).line().equals(setting.getValue())) {
                git.require("config", "--local", "--replace-all", setting.getKey(), setting.getValue());
                told.accept(".git/config: set " + setting.getKey() + " = " + setting.getValue());
            }
        }
        return addAttributes(attributes, patterns, told);
    }

    /** Whatever the file has stays byte for byte. */
    private static boolean addAttributes(Path file, List<String> patterns, Consumer<String> told) throws IOException {
        byte[] old = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
        String text = new String(old, StandardCharsets.UTF_8);
        String ending = text.contains("\r\n") ? "\r\n" : "\n";
        List<String> lines = patterns.stream()
                .map(pattern -> (pattern.matches("[^\\s\"#]+")
                                ? pattern
                                : '"' + pattern.replace("\\", "\\\\").replace("\"", "\\\"") + '"')
                        + " merge=miau diff=miau")
                .distinct()
                .filter(line -> text.lines().map(String::strip).noneMatch(line::equals))
                .toList();
        if (!lines.isEmpty()) {
            ByteArrayOutputStream all = new ByteArrayOutputStream();
            all.writeBytes(old);
            all.writeBytes(((text.isEmpty() || text.endsWith("\n") ? "" : ending) + String.join(ending, lines) + ending)
                    .getBytes(StandardCharsets.UTF_8));
            AtomicFiles.write(file, all.toByteArray());
            lines.forEach(line -> told.accept(ATTRIBUTES + ": added " + line));
        }
        return !lines.isEmpty();
    }
}
