package dev.miau.editor.persistence;

import dev.miau.editor.render.art.NounArt;
import dev.miau.editor.render.art.SpriteCatalog;
import dev.miau.editor.text.WordText;
import dev.miau.engine.file.AtomicFiles;
import dev.miau.engine.level.Words;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The looks of a team's nouns, for every world in one folder. Each line is {@code NOUN = sprite} or {@code NOUN = picture.png}, so
 * that git merges it as text.
 */
public record ArtFile(Path folder) {
    public static final String NAME = "miau-art.txt";

    private static final int MOST_BYTES = 1 << 20;
    private static final int MOST_NOUNS = 200;

    /**
     * What was read.
     *
     * @param art the looks, with the labelled tile for each that cannot be used
     * @param choices what the file says of each noun
     * @param warnings each names its line and the cause
     * @param stamp differs whenever the file or a picture has changed
     */
    public record Loaded(NounArt art, Map<String, String> choices, List<String> warnings, List<?> stamp) {
        public static final Loaded NOTHING = new Loaded(NounArt.BUNDLED, Map.of(), List.of(), List.of());
    }

    private record Entry(String noun, String look) {
        /** Returns nothing for a line with no equals sign. */
        static Optional<Entry> of(String line) {
            String[] parts = line.split("=", 2);
            return parts.length < 2 || isComment(line)
                    ? Optional.empty()
                    : Optional.of(
                            new Entry(Words.tidy(parts[0]), parts[1].strip().replaceFirst("^\"(.*)\"$", "$1")));
        }
    }

    public static ArtFile beside(Path world) {
        return new ArtFile(world.resolveSibling(""));
    }

    public Loaded load() {
        List<String> lines;
        try {
            lines = text().lines().toList();
        } catch (IOException failure) {
            return new Loaded(
                    NounArt.BUNDLED,
                    Map.of(),
                    List.of(String.valueOf(failure.getMessage())),
                    List.of(String.valueOf(failure.getMessage())));
        }
        NounArt art = NounArt.BUNDLED;
        Map<String, String> choices = new LinkedHashMap<>();
        List<String> warnings = new ArrayList<>();
        for (int line = 0; line < lines.size() && warnings.size() <= MOST_NOUNS; line++) {
            String place = NAME + ": line " + (line + 1) + ": ";
            Entry entry = Entry.of(lines.get(line))
                    .filter(it -> Words.isWellSpelled(it.noun) && Words.isNoun(it.noun))
                    .orElse(null);
            if (entry == null) {
                warnings.addAll(
                        isComment(lines.get(line))
                                ? List.of()
                                : List.of(place
                                        + "write a noun and its look, as in GHOST = skull or GHOST = art/ghost.png"));
            } else if (choices.containsKey(entry.noun) || choices.size() == MOST_NOUNS) {
                warnings.add(place
                        + (choices.containsKey(entry.noun)
                                ? entry.noun + " has a look already, which stays"
                                : "past the limit of " + MOST_NOUNS + " nouns"));
            } else {
                choices.put(entry.noun, entry.look);
                try {
                    art = with(art, entry);
                } catch (IOException unusable) {
                    art = art.withTile(entry.noun);
                    warnings.add(place + entry.noun + " gets a labelled tile: " + unusable.getMessage());
                }
            }
        }
        return new Loaded(art, choices, warnings, stamp());
    }

    /** Looks at the files without reading a picture. */
    public List<?> stamp() {
        try {
            return text().lines()
                    .flatMap(line -> Stream.concat(
                            Stream.of(line),
                            Entry.of(line).stream().map(entry -> new PictureFolder(folder).stamp(entry.look))))
                    .toList();
        } catch (IOException failure) {
            return List.of(String.valueOf(failure.getMessage()));
        }
    }

    /** Sets a noun's look, or with null gives it back its usual one. The other lines stay as they are. */
    public void choose(String noun, @Nullable String look) throws IOException {
        String text = text();
        String ending = text.contains("\r\n") ? "\r\n" : "\n";
        List<String> lines = new ArrayList<>(
                text.isEmpty()
                        ? List.of(
                                "# The looks of nouns in the worlds of this folder: NOUN = a bundled sprite, or a PNG.")
                        : text.lines().toList());
        Predicate<String> isOwn =
                line -> Entry.of(line).filter(entry -> entry.noun.equals(noun)).isPresent();
        // In alphabetical order, so that two authors seldom add at one place.
        int place = (int) lines.stream()
                .takeWhile(
                        lines.stream().anyMatch(isOwn)
                                ? isOwn.negate()
                                : line -> Entry.of(line)
                                        .filter(entry -> Words.ORDER.compare(entry.noun, noun) > 0)
                                        .isEmpty())
                .count();
        lines.removeIf(isOwn);
        if (look != null) {
            lines.add(place, noun + " = " + look);
        }
        AtomicFiles.write(folder.resolve(NAME), (String.join(ending, lines) + ending).getBytes(StandardCharsets.UTF_8));
    }

    private NounArt with(NounArt art, Entry entry) throws IOException {
        if (SpriteCatalog.nouns().contains(Words.tidy(entry.look))) {
            return art.withSprite(entry.noun, Words.tidy(entry.look));
        }
        if (!entry.look.toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new IOException("\"" + WordText.quote(entry.look) + "\" is neither a bundled sprite nor a .png file");
        }
        return art.withPicture(entry.noun, new PictureFolder(folder).read(entry.look));
    }

    private String text() throws IOException {
        Path file = folder.resolve(NAME);
        if (!Files.exists(file)) {
            return "";
        }
        if (!AtomicFiles.isFile(file) || Files.size(file) > MOST_BYTES) {
            throw new IOException(NAME + ": it must be a text file of at most 1 MiB");
        }
        try {
            return Files.readString(file).replaceFirst("^\uFEFF", "");
        } catch (IOException failure) {
            throw new IOException(
                    NAME
                            + (failure instanceof CharacterCodingException
                                    ? ": this is not UTF-8 text; save it as UTF-8"
                                    : ": cannot be read"),
                    failure);
        }
    }

    private static boolean isComment(String line) {
        return line.isBlank() || line.strip().startsWith("#");
    }
}
