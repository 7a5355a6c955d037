package dev.miau.editor.persistence;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.miau.engine.file.UnreadableException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a release stored in the data folder opens in every later one, and no damage to it stops the editor. */
class StoredFormatsTest {
    private static final List<String> JUNK = List.of(
            "",
            "null",
            "[]",
            "{}",
            "\"\"",
            "-1",
            "1e999",
            "true",
            "\"file:\"",
            "\"file:///\"",
            "\"file://host/a\"",
            "\"file:///%00\"",
            "\"file:///%\"",
            "\"file:///é\"",
            "\"file:a\"",
            "\"\\ud800\"",
            "[".repeat(2000));
    private static final Pattern VALUE = Pattern.compile("\"[^\"]*\"|[\\w.]+");

    @TempDir
    Path folder;

    @Test
    void theFrozenPreferencesAreReadAndComeBackTheSame() throws IOException {
        Path file = Files.write(folder.resolve("preferences.json"), frozen("preferences.json"));
        Preferences preferences = Preferences.load(file);
        assertThat(preferences.flag("lightTheme", false)).isTrue();
        assertThat(preferences.flag("animate", true)).isFalse();
        assertThat(preferences.number("width", 900, 20_000, 1440)).isEqualTo(1300);
        assertThat(preferences.recent()).map(WorldSource::nameOf).containsExactly("été 1.json", "b.json");
        assertThat(preferences.saver().getAsBoolean()).isTrue();
        assertThat(Json.read(Files.readAllBytes(file))).isEqualTo(Json.read(frozen("preferences.json")));
    }

    @Test
    void theFrozenCopiesAreRestored() throws Exception {
        for (String name : List.of("copy-titled", "copy-untitled")) {
            plant(name, frozen("recovery/" + name + "/about.json"), frozen("recovery/" + name + "/world.json"));
        }
        List<RecoveryCopy> copies = RecoveryCopy.claimLeftBehind(folder);
        assertThat(copies)
                .map(RecoveryCopy::load)
                .extracting(
                        it -> it.origin().name(),
                        it -> it.origin().path() != null,
                        it -> HeadlessEditor.notesOf(it.world()))
                .containsExactlyInAnyOrder(
                        tuple("été 1.json", true, "titled"), tuple("untitled.json", false, "untitled"));
        copies.forEach(RecoveryCopy::close);
    }

    /** With another digest, every restored copy would claim that its file had changed. */
    @Test
    void theDigestIsFrozenToo() throws IOException {
        assertThat(WorldSource.digest("123456789".getBytes(UTF_8))).isEqualTo("9-e3069283cbf43926");
    }

    @Test
    void aBadValueGivesItsDefaultAndLeavesTheOthers() throws IOException {
        Preferences preferences = Preferences.load(Files.writeString(
                folder.resolve("p.json"),
                "{\"width\": -5, \"height\": \"tall\", \"speed\": 9, \"animate\": 0, \"recent\": 7}"));
        assertThat(Stream.of("width", "height", "speed").map(key -> preferences.number(key, 1, 60, 4)))
                .containsExactly(4.0, 4.0, 9.0);
        assertThat(preferences.flag("animate", true)).isTrue();
        assertThat(preferences.recent()).isEmpty();
    }

    @Test
    void tenFilesAreRememberedTheNewestFirst() {
        Preferences preferences = Preferences.load(folder);
        IntStream.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 5).forEach(i -> preferences.remember(folder.resolve("" + i)));
        assertThat(preferences.recent())
                .map(WorldSource::nameOf)
                .containsExactly("5", "10", "9", "8", "7", "6", "4", "3", "2", "1");
    }

    @Test
    void damagedPreferencesGiveUsableValues() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 1000; round++) {
            Path file = Files.write(folder.resolve("p.json"), damaged(frozen("preferences.json"), random));
            Preferences preferences = Preferences.load(file);
            assertThat(preferences.number("width", 900, 20_000, 1440)).isBetween(900.0, 20_000.0);
            preferences.remember(file);
            assertThat(preferences.recent()).startsWith(file).allMatch(path -> path.getParent() != null);
            if (round % 10 == 0) {
                assertThat(preferences.saver().getAsBoolean()).isTrue();
                assertThat(Preferences.load(file).recent()).isEqualTo(preferences.recent());
            }
        }
    }

    @Test
    void aDamagedCopyGivesItsWorldOrAMessage() throws IOException {
        byte[] about = frozen("recovery/copy-titled/about.json");
        byte[] world = frozen("recovery/copy-titled/world.json");
        Random random = new Random(2);
        for (int round = 0; round < 1000; round++) {
            boolean worldWhole = round % 2 == 0;
            plant("copy-1", worldWhole ? damaged(about, random) : about, worldWhole ? world : damaged(world, random));
            try (RecoveryCopy copy = RecoveryCopy.claimLeftBehind(folder).get(0)) {
                assertThat(copy.load().origin().name()).isNotBlank();
            } catch (UnreadableException refusal) {
                assertThat(worldWhole)
                        .as("damage to about.json alone loses no work")
                        .isFalse();
                assertThat(refusal).hasMessageContainingAll("world.json: ", "line ");
            }
        }
    }

    @Test
    void theErrorLogIsBounded() throws IOException {
        Path log = folder.resolve("new/errors.log");
        for (int i = 0; i < 10; i++) {
            assertThat(ErrorLog.append(log, new IllegalStateException("x".repeat(600_000))))
                    .isTrue();
        }
        assertThat(log.getParent().toFile().listFiles()).hasSize(2).allMatch(file -> file.length() < 2 << 20);
        assertThat(ErrorLog.append(log.resolve("below a file"), new IllegalStateException()))
                .isFalse();
    }

    private static byte[] damaged(byte[] whole, Random random) {
        int at = random.nextInt(whole.length);
        switch (random.nextInt(4)) {
            case 0:
                return Arrays.copyOf(whole, at);
            case 1:
                byte[] bytes = whole.clone();
                bytes[at] = (byte) random.nextInt(256);
                return bytes;
            default:
                String text = new String(whole, UTF_8);
                List<MatchResult> values = VALUE.matcher(text).results().toList();
                MatchResult value = values.get(random.nextInt(values.size()));
                return (text.substring(0, value.start())
                                + JUNK.get(random.nextInt(JUNK.size()))
                                + text.substring(value.end()))
                        .getBytes(UTF_8);
        }
    }

    private void plant(String name, byte[] about, byte[] world) throws IOException {
        Path copy = Files.createDirectories(folder.resolve(name));
        Files.write(copy.resolve("about.json"), about);
        Files.write(copy.resolve("world.json"), world);
    }

    /** Never edit these files: a change of format gets a new folder beside them. */
    private static byte[] frozen(String name) throws IOException {
        try (InputStream in = StoredFormatsTest.class.getResourceAsStream("/formats/data-1/" + name)) {
            return in.readAllBytes();
        }
    }
}
