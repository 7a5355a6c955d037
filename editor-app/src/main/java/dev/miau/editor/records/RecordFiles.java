package dev.miau.editor.records;

import dev.miau.editor.text.Phrases;
import dev.miau.player.RecordFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the records in a file or a message: one as JSON, or any number as the text that the page offers for pasting. */
public final class RecordFiles {
    /** What was read, and a message for each file or block of text that was refused. */
    public record Read(List<PlaytestRecord> records, List<String> refusals) {
        public static Read of(List<Read> parts) {
            return new Read(
                    parts.stream().flatMap(part -> part.records.stream()).toList(),
                    parts.stream().flatMap(part -> part.refusals.stream()).toList());
        }

        private static Read refusing(String name, String why) {
            return new Read(List.of(), List.of(name + ": " + why));
        }
    }

    /** Base64 makes four bytes of three, and a mail program adds line ends and quote marks. */
    public static final int MOST_TEXT_BYTES = 2 * RecordFormat.MOST_BYTES;

    private static final int MOST_BLOCKS = 1000;

    private static final Pattern NOT_VISIBLE_ASCII = Pattern.compile("[^!-~]++");

    private RecordFiles() {}

    /** Returns whether a file has the name that the page gives, or one that a browser makes of it. */
    public static boolean isNamedAsRecord(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).contains(".playtest");
    }

    /** Returns whether pasted text is meant as a record. */
    public static boolean isRecord(String text) {
        return text.stripLeading().startsWith("{")
                ? Pattern.compile("\"format\"\\s*:\\s*\"" + RecordFormat.NAME + "\"")
                        .matcher(text)
                        .find()
                : text.contains(RecordFormat.TEXT_START) && !text.stripLeading().matches("(?s)\\[\\s*\\{.*");
    }

    public static Read read(Path file, String name) {
        if (Files.isDirectory(file)) {
            return Read.refusing(name, "this is a folder; name the records in it");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return parse(in.readNBytes(MOST_TEXT_BYTES + 1), name);
        } catch (IOException failure) {
            return Read.refusing(
                    name, "cannot be read" + (failure instanceof NoSuchFileException ? ": no such file" : ""));
        }
    }

    public static Read parse(byte[] bytes, String name) {
        if (bytes.length > MOST_TEXT_BYTES) {
            return Read.refusing(name, RecordJson.TOO_LARGE);
        }
        // The text form is ASCII, so dropping all else reads it in any encoding and with any line breaks.
        String visible = NOT_VISIBLE_ASCII
                .matcher(new String(bytes, StandardCharsets.ISO_8859_1))
                .replaceAll("");
        if (visible.startsWith("{\"")) {
            return json(bytes, name);
        }
        List<String> blocks = Stream.of(visible.split(Pattern.quote(RecordFormat.TEXT_START), MOST_BLOCKS + 2))
                .skip(1)
                .toList();
        if (blocks.isEmpty() || blocks.size() > MOST_BLOCKS) {
            return Read.refusing(
                    name,
                    blocks.isEmpty()
                            ? RecordJson.NO_RECORD
                            : "past the limit of " + Phrases.count(MOST_BLOCKS, "record") + " a text");
        }
        return Read.of(IntStream.range(0, blocks.size())
                .mapToObj(
                        place -> block(blocks.get(place), blocks.size() == 1 ? name : name + ", record " + (place + 1)))
                .toList());
    }

    private static Read block(String block, String name) {
        int end = block.indexOf(RecordFormat.TEXT_END);
        if (end < 0) {
            return Read.refusing(
                    name,
                    "the text is cut short: it must end with " + RecordFormat.TEXT_END + ". Ask for the file instead");
        }
        try {
            return json(Base64.getMimeDecoder().decode(block.substring(0, end)), name);
        } catch (IllegalArgumentException damaged) {
            return Read.refusing(
                    name,
                    "the text was changed on its way, as in a saved mail. Copy it from the message itself, or ask for the file");
        }
    }

    private static Read json(byte[] bytes, String name) {
        try {
            return new Read(List.of(new RecordJson(name).read(bytes)), List.of());
        } catch (RefusedRecordException refusal) {
            return new Read(List.of(), List.of(String.valueOf(refusal.getMessage())));
        }
    }
}
