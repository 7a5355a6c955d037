package dev.miau.editor.records;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.level.Limits;
import dev.miau.player.RecordFormat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the JSON of one record, whole or not at all. Fields that it does not know are passed over. */
final class RecordJson {
    static final String TOO_LARGE = "past the limit of " + (RecordFormat.MOST_BYTES >> 20) + " MiB a record";
    static final String NO_RECORD = "this is no playtest record. A record is the file or the " + RecordFormat.TEXT_START
            + "…] text that Send record gives on the shared page";

    private static final ObjectMapper MAPPER = new ObjectMapper()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
    private static final Pattern KEYS = Pattern.compile("[UDLR" + RecordFormat.UNDO + "]*+");

    private final String name;
    private int attempts;

    RecordJson(String name) {
        this.name = name;
    }

    PlaytestRecord read(byte[] bytes) throws RefusedRecordException {
        require(bytes.length <= RecordFormat.MOST_BYTES, TOO_LARGE);
        JsonNode root = parse(bytes);
        require(root.path("format").asText().equals(RecordFormat.NAME), NO_RECORD);
        require(
                root.path("version").isInt() && root.path("version").intValue() > 0,
                "version must be a whole number from 1");
        require(
                root.path("version").intValue() <= RecordFormat.VERSION,
                "it has format version " + root.path("version") + ", which takes a newer Miau Editor");
        String tester = text(root, "", "tester", RecordFormat.LONGEST_NAME).strip();
        List<PlaytestRecord.Play> plays = new ArrayList<>();
        for (JsonNode play : list(root, "", "plays")) {
            require(
                    plays.size() < Limits.LEVELS,
                    "past the limit of " + Phrases.count(Limits.LEVELS, "level") + " a record");
            plays.add(play(play, "plays[" + plays.size() + "]."));
        }
        return new PlaytestRecord(
                text(root, "", "id", RecordFormat.LONGEST_NAME),
                number(root.path("revision"), "revision", Integer.MAX_VALUE),
                tester.isEmpty() ? name.replaceFirst(".*[/\\\\]", "") : tester,
                List.copyOf(plays));
    }

    private JsonNode parse(byte[] bytes) throws RefusedRecordException {
        try {
            return MAPPER.readTree(bytes);
        } catch (IOException failure) {
            JsonLocation place = failure instanceof JsonProcessingException json ? json.getLocation() : null;
            throw new RefusedRecordException(
                    name,
                    (place == null ? "" : "line " + place.getLineNr() + ", column " + place.getColumnNr() + ": ")
                            + "the record is cut short, damaged or not UTF-8. Ask for it again");
        }
    }

    private PlaytestRecord.Play play(JsonNode play, String place) throws RefusedRecordException {
        List<PlaytestRecord.Attempt> read = new ArrayList<>();
        for (JsonNode attempt : list(play, place, "attempts")) {
            require(
                    ++attempts <= RecordFormat.MOST_ATTEMPTS,
                    "past the limit of " + Phrases.count(RecordFormat.MOST_ATTEMPTS, "attempt") + " a record");
            read.add(attempt(attempt, place + "attempts[" + read.size() + "]."));
        }
        return new PlaytestRecord.Play(
                text(play, place, "level", RecordFormat.MOST_BYTES),
                text(play, place, "layout", RecordFormat.LONGEST_NAME),
                text(play, place, "comment", RecordFormat.LONGEST_COMMENT).strip(),
                number(play.path("idle"), place + "idle", RecordFormat.LONGEST_PAUSE_MILLIS),
                List.copyOf(read));
    }

    private PlaytestRecord.Attempt attempt(JsonNode attempt, String place) throws RefusedRecordException {
        String keys = text(attempt, place, "keys", RecordFormat.MOST_KEYS);
        require(KEYS.matcher(keys).matches(), place + "keys may hold only U, D, L, R and " + RecordFormat.UNDO);
        JsonNode pauses = list(attempt, place, "millis");
        require(
                pauses.size() == keys.length(),
                place + "millis has " + Phrases.count(pauses.size(), "time") + " for "
                        + Phrases.count(keys.length(), "key"));
        long millis = 0;
        String each = place + "millis";
        for (JsonNode pause : pauses) {
            millis += number(pause, each, RecordFormat.LONGEST_PAUSE_MILLIS);
        }
        return new PlaytestRecord.Attempt(keys, millis);
    }

    private int number(JsonNode value, String place, int most) throws RefusedRecordException {
        if (!value.isInt() || value.intValue() < 0 || value.intValue() > most) {
            throw new RefusedRecordException(
                    name, place + " may hold only whole numbers from 0 to " + Phrases.number(most));
        }
        return value.intValue();
    }

    private String text(JsonNode parent, String place, String key, int longest) throws RefusedRecordException {
        require(parent.path(key).isTextual(), place + key + " must be a string");
        String text = parent.path(key).asText();
        if (text.length() > longest) {
            throw new RefusedRecordException(
                    name, place + key + " is past the limit of " + Phrases.count(longest, "character"));
        }
        return text;
    }

    private JsonNode list(JsonNode parent, String place, String key) throws RefusedRecordException {
        require(parent.path(key).isArray(), place + key + " must be a list");
        return parent.path(key);
    }

    private void require(boolean holds, String why) throws RefusedRecordException {
        if (!holds) {
            throw new RefusedRecordException(name, why);
        }
    }
}
