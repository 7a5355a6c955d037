package dev.miau.editor.ui.panels.filemenu;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Asks the author for a file. The system's own dialog cannot be driven with no display, so tests bring another. */
public interface FilePicker {
    /** What a file is picked for. */
    enum Purpose {
        OPEN("Open a world", "Worlds", "json"),
        IMPORT("Import", "Keke level sets, text boards and worlds", "json txt"),
        SEND("Move the levels to the end of a world", "Worlds", "json"),
        COMPARE("Compare with another version", "Worlds", "json"),
        LOOK("Choose a picture", "PNG images", "png"),
        RECORDS("Open playtest records", "Playtest records", "json txt"),
        SHARE("Share for playtesting", "Web pages", "html"),
        SAVE("Save the world", "Worlds", "json"),
        EXPORT("Export", "Worlds", "json"),
        PNG("Export image", "PNG images", "png"),
        GIF("Export image", "GIF animations", "gif");

        private final String title;
        private final String kind;
        private final String extensions;

        Purpose(String title, String kind, String extensions) {
            this.title = title;
            this.kind = kind;
            this.extensions = extensions;
        }

        public String title() {
            return title;
        }

        public String kind() {
            return kind;
        }

        public List<String> extensions() {
            return List.of(extensions.split(" "));
        }

        public boolean writes() {
            return switch (this) {
                case OPEN, IMPORT, SEND, COMPARE, LOOK, RECORDS -> false;
                case SHARE, SAVE, EXPORT, PNG, GIF -> true;
            };
        }
    }

    /**
     * Returns the file picked, if any. One to be written may be replaced with no further question.
     *
     * @param near a file in whose folder to begin
     * @param name the name to suggest for a file to be written
     */
    Optional<Path> pick(Window owner, Purpose purpose, @Nullable Path near, String name);

    /** Returns any number of files to read. */
    default List<Path> pickMany(Window owner, Purpose purpose, @Nullable Path near) {
        return pick(owner, purpose, near, "").stream().toList();
    }
}
