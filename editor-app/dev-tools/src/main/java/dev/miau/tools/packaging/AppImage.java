package dev.miau.tools.packaging;

import dev.miau.editor.persistence.OperatingSystem;
import dev.miau.editor.text.Version;
import dev.miau.tools.benchmark.StartProbe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Makes {@code target/image} from {@code target/miau.jar}, for the system that it runs on. See docs/packaging.md. */
public final class AppImage {
    /** What the jar needs of the JDK, and the character sets of older Windows consoles. */
    private static final String MODULES = "java.base,java.desktop,java.logging,java.sql,jdk.unsupported,jdk.charsets";

    private AppImage() {}

    /** Takes the build folder. */
    public static void main(String[] args) throws IOException, InterruptedException {
        ToolProvider jpackage = ToolProvider.findFirst("jpackage")
                .orElseThrow(() -> new IllegalStateException("This Java has no jpackage. Build with a full JDK"));
        Path target = Path.of(args[0]).normalize();
        Path image = target.resolve("image");
        Path work = target.resolve("image-work");
        delete(image);
        delete(work);
        // jpackage takes all that is in its input folder.
        Path input = Files.createDirectories(work.resolve("input"));
        Files.copy(target.resolve("miau.jar"), input.resolve("miau.jar"));
        Files.copy(
                target.resolve("classes/META-INF/THIRD-PARTY-NOTICES.txt"), input.resolve("THIRD-PARTY-NOTICES.txt"));

        List<String> options = new ArrayList<>(List.of("--type", "app-image", "--dest", image.toString()));
        options.addAll(List.of("--input", input.toString(), "--main-jar", "miau.jar"));
        options.addAll(List.of("--description", "A level editor for rule-pushing puzzles"));
        options.addAll(List.of("--add-modules", MODULES));
        options.addAll(List.of(
                "--jlink-options",
                "--strip-native-commands --strip-java-debug-attributes --no-man-pages --no-header-files"));
        options.addAll(List.of("--java-options", "--enable-native-access=ALL-UNNAMED"));
        if (Runtime.version().feature() >= 24) {
            // JavaFX draws through sun.misc.Unsafe, of which Java would warn.
            options.addAll(List.of("--java-options", "--sun-misc-unsafe-memory-access=allow"));
        }
        // Java would write to standard output of an archive that it cannot use, in the middle of a command's JSON.
        options.addAll(List.of("--java-options", "-XX:SharedArchiveFile=$APPDIR/miau.jsa -Xlog:disable"));
        OperatingSystem system = OperatingSystem.current();
        options.addAll(optionsFor(system, work));
        int status = jpackage.run(System.out, System.err, options.toArray(String[]::new));
        // A file added to a bundle would break the seal that jpackage gave it.
        if (status == 0 && system != OperatingSystem.MAC) {
            status = archiveClasses(
                    image.resolve(system == OperatingSystem.WINDOWS ? "Miau Editor/miau.exe" : "miau/bin/miau"), work);
        }
        if (status == 0) {
            System.out.println("The app image is in " + image);
        }
        System.exit(status);
    }

    /** Starts the editor with no display to learn which classes it needs, and has the image's own Java archive them. */
    private static int archiveClasses(Path launcher, Path folder) throws IOException, InterruptedException {
        Path classes = folder.resolve("classes.txt");
        StartProbe.time(
                StartProbe.Milestone.ALL_PANELS,
                List.of(
                        "-cp",
                        System.getProperty("java.class.path"),
                        "-Dglass.platform=Monocle",
                        "-Dmonocle.platform=Headless",
                        "-Dheadless.geometry=1600x1000-32",
                        "-XX:DumpLoadedClassList=" + classes));
        ProcessBuilder dump = new ProcessBuilder(launcher.toString())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("archive.log").toFile());
        dump.environment().put("JAVA_TOOL_OPTIONS", "-Xshare:dump \"-XX:SharedClassListFile=" + classes + "\"");
        return dump.start().waitFor();
    }

    /** Writes the icon, and whatever else the system's options name, into a folder. */
    private static List<String> optionsFor(OperatingSystem system, Path folder) throws IOException {
        String version = Version.number().replaceFirst("-.*", "");
        Path icon = switch (system) {
            case WINDOWS -> Files.write(folder.resolve("miau.ico"), Icons.ico());
            case MAC -> Files.write(folder.resolve("miau.icns"), Icons.icns());
            case LINUX -> Files.write(folder.resolve("miau.png"), Icons.png(256));
        };
        List<String> options = new ArrayList<>(List.of("--icon", icon.toString()));
        options.addAll(List.of("--name", system == OperatingSystem.LINUX ? "miau" : "Miau Editor"));
        // jpackage refuses a bundle whose version starts with 0.
        options.addAll(
                List.of("--app-version", system == OperatingSystem.MAC && version.startsWith("0") ? "1" : version));
        if (system == OperatingSystem.WINDOWS) {
            // A program there has a console or has none, so the commands get a launcher of their own.
            Path console = Files.writeString(folder.resolve("console.properties"), "win-console=true\n");
            options.addAll(List.of("--add-launcher", "miau=" + console));
        } else if (system == OperatingSystem.MAC) {
            options.addAll(List.of("--mac-package-identifier", "dev.miau.editor"));
        }
        return options;
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    // Windows will not delete the launchers while they are read-only.
                    path.toFile().setWritable(true);
                    Files.delete(path);
                }
            }
        }
    }
}
