package dev.miau.editor.persistence;

import java.nio.file.Path;
import java.util.Optional;

/** Where the editor keeps its own files. dev.dirs would find the same folders, but starts PowerShell to do so on Windows. */
public record DataFolder(Path root) {
    /** Returns the folder named by {@code MIAU_HOME}, or else the system's usual place for a user's data. */
    public static DataFolder ofUser() {
        Path home = Path.of(System.getProperty("user.home"));
        OperatingSystem system = OperatingSystem.current();
        Path usual;
        if (system == OperatingSystem.WINDOWS) {
            usual = variable("LOCALAPPDATA")
                    .orElse(home.resolve("AppData/Local"))
                    .resolve("Miau Editor");
        } else if (system == OperatingSystem.MAC) {
            usual = home.resolve("Library/Application Support/Miau Editor");
        } else {
            usual = variable("XDG_DATA_HOME")
                    .orElse(home.resolve(".local/share"))
                    .resolve("miau-editor");
        }
        return new DataFolder(variable("MIAU_HOME").orElse(usual));
    }

    public Path preferences() {
        return root.resolve("preferences.json");
    }

    public Path recovery() {
        return root.resolve("recovery");
    }

    public Path log() {
        return root.resolve("errors.log");
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }
}
