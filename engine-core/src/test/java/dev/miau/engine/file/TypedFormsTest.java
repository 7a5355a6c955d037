package dev.miau.engine.file;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.miau.engine.check.Checker;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Prose;
import dev.miau.engine.level.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A file as people save and type it gives the same world as a clean one. */
class TypedFormsTest {
    private static final String CLEAN = """
            [{"id": "été", "title": "Été à 海辺", "level": {"id": "été", "width": 3, "height": 4, "objects": [
              {"id": "word-niño-1", "kind": "word", "text": "NIÑO", "x": 0, "y": 0},
              {"id": "word-is-1", "kind": "word", "text": "IS", "x": 1, "y": 0},
              {"id": "word-you-1", "kind": "word", "text": "YOU", "x": 2, "y": 0},
              {"id": "word-лёд-1", "kind": "word", "text": "ЛЁД", "x": 0, "y": 1},
              {"id": "word-is-2", "kind": "word", "text": "IS", "x": 1, "y": 1},
              {"id": "word-frail-1", "kind": "word", "text": "FRAIL", "x": 2, "y": 1},
              {"id": "word-猫-1", "kind": "word", "text": "猫", "x": 0, "y": 2},
              {"id": "word-is-3", "kind": "word", "text": "IS", "x": 1, "y": 2},
              {"id": "word-win-1", "kind": "word", "text": "WIN", "x": 2, "y": 2},
              {"id": "niño-1", "kind": "object", "noun": "NIÑO", "x": 0, "y": 3},
              {"id": "лёд-1", "kind": "object", "noun": "ЛЁД", "x": 1, "y": 3},
              {"id": "猫-1", "kind": "object", "noun": "猫", "x": 2, "y": 3}],
              "mechanics": [{"id": "frail", "type": "frail", "version": 1, "state": "derived", "leaves": {"ЛЁД": "SILT"}}]},
              "expectedRoute": "RR", "steps": 2,
              "observations": [{"afterTurn": 2, "crumbled": [{"id": "лёд-1", "from": "ЛЁД", "to": "SILT"}], "won": true}]}]
            """;
    private static final Pattern NAME = Pattern.compile("\"(\\p{Lu}+)\"");

    static Stream<Arguments> forms() {
        return Stream.of(
                Arguments.of("a byte order mark", ("\uFEFF" + CLEAN).getBytes(UTF_8)),
                Arguments.of(
                        "UTF-16, as Windows saves it", ("\uFEFF" + CLEAN.replace("\n", "\r\n")).getBytes(UTF_16LE)),
                Arguments.of("UTF-16 with no mark", CLEAN.getBytes(UTF_16BE)),
                form("CRLF", CLEAN.replace("\n", "\r\n")),
                form("CR", CLEAN.replace("\n", "\r")),
                form("tabs", CLEAN.replace("  ", "\t").replace(": ", ":\t")),
                form("one line", CLEAN.replace("\n", "")),
                form("comments", "/* a */" + CLEAN.replace("\n", " // \"b\n")),
                form("trailing commas", CLEAN.replaceAll("[]}]", ",$0")),
                form(
                        "small letters",
                        NAME.matcher(CLEAN).replaceAll(name -> name.group().toLowerCase(Locale.ROOT))),
                form("spaces around names", NAME.matcher(CLEAN).replaceAll("\" $1\u00a0\"")),
                form(
                        "combining accents",
                        NAME.matcher(CLEAN)
                                .replaceAll(name -> Normalizer.normalize(name.group(), Normalizer.Form.NFD))),
                form("escapes", CLEAN.replace("猫", "\\u732b")),
                form("numbers in quotes", CLEAN.replaceAll(": (\\d)", ": \"$1\"")),
                form("numbers with a point", CLEAN.replaceAll(": (\\d)", ": $1.0")),
                form("a null in leaves", CLEAN.replace("\"leaves\": {", "\"leaves\": {\"猫\": null, ")),
                form("things without ids", CLEAN.replaceAll("\"id\": \"[^\"]*\", \"kind", "\"kind")),
                form("things with null ids", CLEAN.replaceAll("\"[^\"]*\", \"kind", "null, \"kind")),
                form("a route in small letters with spaces", CLEAN.replace("\"RR\"", "\" r r\\n\"")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("forms")
    void aFormGivesTheSameWorldInAnyLocaleAndKeepsItsBytes(String name, byte[] bytes) throws Exception {
        assertThat(bytes).isNotEqualTo(CLEAN.getBytes(UTF_8));
        byte[] clean = WorldFile.format(read(CLEAN));
        Locale usual = Locale.getDefault();
        try {
            for (String language : List.of("en", "tr", "lt", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(language));
                WorldFile file = WorldFile.parse(bytes, "w.json");
                assertSameAsClean(file.world());
                assertThat(WorldFile.format(file.world())).isEqualTo(clean);
                assertThat(file.revised(file.world())).isEqualTo(bytes);
                assertThat(file.hasComments()).isEqualTo(name.equals("comments"));
            }
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void keysMayComeInAnyOrder() throws Exception {
        Object json = new ObjectMapper().readValue(CLEAN, Object.class);
        for (int seed = 0; seed < 20; seed++) {
            assertSameAsClean(read(new ObjectMapper().writeValueAsString(shuffled(json, new Random(seed)))));
        }
    }

    @Test
    void aNullIsAsGoodAsLeavingAnOptionalFieldOut() throws Exception {
        World world = Json.read("""
                [{'id':null,'title':null,'proposedFields':null,'expectedRoute':null,'steps':null,'observations':null,
                  'expectedOutcome':null,'exercises':null,'notes':null,
                  'level':{'id':'a','title':null,'mechanics':null,'width':3,'height':1,'objects':[]}}]""");
        assertThat(world)
                .usingRecursiveComparison()
                .ignoringFieldsMatchingRegexes(".*extras")
                .isEqualTo(Json.read(Json.withThings("")));
        WorldSchema.assertWrittenValid(world);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,\\r\\n", "UTF-8,\\r", "UTF-16LE,\\r\\n", "UTF-16BE,\\n"})
    void lineEndingsAreKeptHoweverLongTheFirstLine(String charset, String escaped, @TempDir Path folder)
            throws Exception {
        String ending = escaped.translateEscapes();
        // In UTF-16 these two have the bytes of a line feed and a carriage return in them.
        String notes = (ending.equals("\n") ? "不上" : "上不").repeat(3000);
        String json = Json.withFields("'notes':'" + notes + "'").replace('\'', '"') + ending;
        Path path = Files.write(folder.resolve("my world.json"), json.getBytes(charset));
        World other = read(CLEAN);
        byte[] expected =
                new String(WorldFile.format(other), UTF_8).replace("\n", ending).getBytes(UTF_8);
        assertThat(WorldFile.read(path).revised(other)).isEqualTo(expected);
        WorldFile.write(other, path);
        assertThat(path).hasBinaryContent(expected);
    }

    @Test
    void longTextsKeepEveryPairAndEveryHalfOfOne() throws Exception {
        for (String notes : List.of("🐈".repeat(9000), "a" + "🐈".repeat(9000), "\ud83d".repeat(9000))) {
            World world = World.of(List.of(Fixture.of(Level.empty("a", 1, 1)).withProse(new Prose(null, notes, null))));
            byte[] bytes = WorldFile.format(world);
            assertThat(WorldFile.parse(bytes, "w").world()).isEqualTo(world);
            assertThat(new String(bytes, UTF_8).contains("\\u")).isEqualTo(!notes.contains("🐈"));
        }
    }

    private static void assertSameAsClean(World world) throws UnreadableException {
        assertThat(world)
                .usingRecursiveComparison()
                .ignoringFieldsMatchingRegexes(".*extras")
                .isEqualTo(read(CLEAN));
        assertThat(new Checker(world).verify(world.fixtures().get(0)).problems())
                .isEmpty();
    }

    private static Object shuffled(Object json, Random random) {
        if (json instanceof Map<?, ?> map) {
            List<Object> keys = new ArrayList<>(map.keySet());
            Collections.shuffle(keys, random);
            Map<Object, Object> other = new LinkedHashMap<>();
            keys.forEach(key -> other.put(key, shuffled(map.get(key), random)));
            return other;
        }
        return json instanceof List<?> list
                ? list.stream().map(entry -> shuffled(entry, random)).toList()
                : json;
    }

    private static Arguments form(String name, String text) {
        return Arguments.of(name, text.getBytes(UTF_8));
    }

    private static World read(String json) throws UnreadableException {
        return WorldFile.parse(json.getBytes(UTF_8), "w.json").world();
    }
}
