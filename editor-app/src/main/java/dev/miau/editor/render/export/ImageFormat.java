package dev.miau.editor.render.export;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of picture file. */
public enum ImageFormat {
    /** One turn. */
    PNG,
    /** A route. */
    GIF;

    /** Returns the format that a file's name asks for. */
    public static Optional<ImageFormat> of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(format -> name.endsWith(format.extension()))
                .findFirst();
    }

    /** Returns the end of a file's name, with its dot. */
    public String extension() {
        return "." + name().toLowerCase(Locale.ROOT);
    }
}
