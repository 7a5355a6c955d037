package dev.miau.editor.records;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.miau.editor.testing.Records;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A record is read whole, however it travelled, or refused by name. */
class RecordFilesTest {
    private static final ObjectNode RECORD =
            Records.of("Zoë", Worlds.won("a"), "très [bien] MIAU-PLAYTEST[", "RZDR", "RR");
    private static final PlaytestRecord READ = new PlaytestRecord(
            "id-Zoë",
            6,
            "Zoë",
            List.of(new PlaytestRecord.Play(
                    "a",
                    LayoutHash.of(Worlds.BEACH),
                    "très [bien] MIAU-PLAYTEST[",
                    0,
                    List.of(new PlaytestRecord.Attempt("RZDR", 4000), new PlaytestRecord.Attempt("RR", 2000)))));

    /** Never edit these files: a new version of the format gets new ones beside them. */
    @ParameterizedTest
    @ValueSource(strings = {"playtest-1.json", "playtest-1.txt"})
    void theFrozenRecordIsReadAndStillFitsItsLevel(String name) {
        RecordFiles.Read read = RecordFiles.read(Path.of("src", "test", "resources", "formats", name), name);
        assertThat(read.records())
                .containsExactly(new PlaytestRecord(
                        "1-2",
                        9,
                        "Zoë",
                        List.of(new PlaytestRecord.Play(
                                "a",
                                LayoutHash.of(Worlds.BEACH),
                                "très bien",
                                250,
                                List.of(
                                        new PlaytestRecord.Attempt("RZD", 2700),
                                        new PlaytestRecord.Attempt("RR", 900))))));
    }

    @Test
    void theLayoutIgnoresIdsTitlesAndOrderAndNothingElse() {
        Level level = Worlds.BEACH;
        List<Thing> renamed = new ArrayList<>(level.things().stream()
                .map(thing -> thing.withId("x" + thing.id()))
                .toList());
        Collections.reverse(renamed);
        assertThat(LayoutHash.of(Fixture.of(level.withThings(renamed))
                        .withId("b")
                        .withTitle("B")
                        .level()))
                .isEqualTo(LayoutHash.of(level));
        assertThat(Stream.of(
                                level,
                                level.withSize(4, 4),
                                level.withMechanics(List.of()),
                                level.withMechanics(List.of(new Mechanic.Frail(Map.of()))),
                                level.withThings(renamed.subList(1, renamed.size())))
                        .map(LayoutHash::of))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "UTF-16LE, false"})
    void savingItAgainChangesNothing(String charset, boolean mark) {
        String quoted = "Hi [all], here it is:\r\n> " + Records.text(RECORD).replaceAll("(.{30})", "$1\u00a0\r\n> ")
                + "\r\nBye";
        for (String text : List.of(
                RECORD.toPrettyString().replace("\n", "\r\n"), quoted, "{\\rtf1 " + Records.text(RECORD) + "}")) {
            assertThat(RecordFiles.parse(((mark ? "\uFEFF" : "") + text).getBytes(Charset.forName(charset)), "r"))
                    .isEqualTo(new RecordFiles.Read(List.of(READ), List.of()));
        }
    }

    @Test
    void oneDamagedBlockLeavesTheOthers() {
        String whole = Records.text(RECORD);
        RecordFiles.Read read = parse(whole.substring(0, 60) + "\n" + whole);
        assertThat(read.records()).containsExactly(READ);
        assertThat(read.refusals()).singleElement().asString().startsWith("r, record 1: the text is cut short");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"version\":1|\"version\":2|it has format version 2, which takes a newer",
                "miau-playtest|other|this is no playtest record",
                "RZDR|RZDX|plays[0].attempts[0].keys may hold only",
                "RZDR|RZD|plays[0].attempts[0].millis has 4 times for 3 keys",
                "[1000,1000]|[1000,-1]|plays[0].attempts[1].millis may hold only",
                "\"tester\":\"Zoë\"|\"tester\":7|tester must be a string",
                "\"plays\"|\"play\"|plays must be a list",
                "\"world\"|\"tester\"|line 1, column"
            })
    void damageIsNamed(String from, String to, String message) {
        assertThat(parse(RECORD.toString().replace(from, to)).refusals())
                .singleElement()
                .asString()
                .startsWith("r: " + message);
    }

    @Test
    void theLimitsAreStated() {
        Fixture level = Worlds.won("a");
        assertThat(parse(Records.of("a", level, "c".repeat(2000), "U".repeat(10_000))
                                .toString())
                        .refusals())
                .isEmpty();
        assertThat(Stream.of(
                                Records.of("a", level, "", "U".repeat(10_001)).toString(),
                                Records.of("a", level, "c".repeat(2001)).toString(),
                                Records.of(
                                                "a",
                                                level,
                                                "",
                                                Collections.nCopies(10_001, "U").toArray(String[]::new))
                                        .toString(),
                                RECORD + " ".repeat(4 << 20),
                                "x".repeat(9 << 20))
                        .map(text -> parse(text).refusals().get(0).replaceFirst(".*past the limit of ", "")))
                .containsExactly(
                        "10,000 characters",
                        "2,000 characters",
                        "10,000 attempts a record",
                        "4 MiB a record",
                        "4 MiB a record");
    }

    @Test
    void anyDamageGivesARecordOrARefusal() {
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            byte[] bytes = (round % 2 == 0 ? RECORD.toString() : Records.text(RECORD)).getBytes(StandardCharsets.UTF_8);
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
            RecordFiles.Read read =
                    RecordFiles.parse(round % 5 == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes, "r");
            assertThat(read.records().size() + read.refusals().size()).isEqualTo(1);
        }
    }

    @Test
    void aLevelThatMentionsRecordsIsNotPastedAsOne() throws IOException {
        Fixture level = Worlds.won("a").withTitle(Records.text(RECORD));
        assertThat(RecordFiles.isRecord(new String(WorldFile.format(World.of(List.of(level))), StandardCharsets.UTF_8)))
                .isFalse();
        assertThat(List.of(RECORD.toPrettyString(), "[12:01] Zoë: " + Records.text(RECORD)))
                .allMatch(RecordFiles::isRecord);
    }

    private static RecordFiles.Read parse(String text) {
        return RecordFiles.parse(text.getBytes(StandardCharsets.UTF_8), "r");
    }
}
