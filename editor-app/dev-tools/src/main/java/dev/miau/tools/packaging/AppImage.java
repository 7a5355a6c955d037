package dev.miau.tools.packaging;

import dev.miau.editor.text.Version;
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
    public static void main(String[] args) throws IOException {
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
        options.addAll(optionsFor(System.getProperty("os.name"), work));
        int status = jpackage.run(System.out, System.err, options.toArray(String[]::new));
        if (status == 0) {
            System.out.println("The app image is in " + image);
        }
        System.exit(status);
    }

    /** Writes the icon, and whatever else the system's options name, into a folder. */
    private static List<String> optionsFor(String system, Path folder) throws IOException {
        String version = Version.number().replaceFirst("-.*", "");
        if (system.startsWith("Windows")) {
            // A program there has a console or has none, so the commands get a launcher of their own.
            Path console = Files.writeString(folder.resolve("console.properties"), "win-console=true\n");
            Path icon = Files.write(folder.resolve("miau.ico"), Icons.ico());
            return List.of(
                    "--name",
                    "Miau Editor",
                    "--icon",
                    icon.toString(),
                    "--app-version",
                    version,
                    "--add-launcher",
                    "miau=" + console);
        }
        if (system.startsWith("Mac")) {
            Path icon = Files.write(folder.resolve("miau.icns"), Icons.icns());
            // jpackage refuses a bundle whose version starts with 0.
            return List.of(
                    "--name",
                    "Miau Editor",
                    "--icon",
                    icon.toString(),
                    "--app-version",
                    version.startsWith("0") ? "1" : version,
                    "--mac-package-identifier",
                    "dev.miau.editor");
        }
        Path icon = Files.write(folder.resolve("miau.png"), Icons.png(256));
        return List.of("--name", "miau", "--icon", icon.toString(), "--app-version", version);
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
