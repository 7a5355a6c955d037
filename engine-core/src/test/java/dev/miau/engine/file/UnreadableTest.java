package dev.miau.engine.file;

import static dev.miau.engine.file.Json.CAT;
import static dev.miau.engine.file.Json.LEVEL;
import static dev.miau.engine.file.Json.refusal;
import static dev.miau.engine.file.Json.withFields;
import static dev.miau.engine.file.Json.withThings;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.miau.engine.check.Checker;
import dev.miau.engine.level.World;
import dev.miau.engine.testing.Inputs;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A file that cannot be read is refused, with its name, the level, the place and the cause. */
class UnreadableTest {
    static Stream<Arguments> faultsInALevel() {
        return Stream.of(
                arguments(cat("'x':0", "'x':1.5"), "thing cat-1: x must be a whole number, not 1.5"),
                arguments(cat("'x':0", "'x':null"), "thing cat-1: x must be a whole number, not null"),
                arguments(cat("'x':0", "'x':1e2147483647"), "thing cat-1: x must be a whole number, not 1e2147483647"),
                arguments(
                        cat("'x':0", "'x':3000000000"),
                        "thing cat-1: x must be a whole number of ordinary size, not 3000000000"),
                arguments(cat(",'y':0", ""), "thing cat-1: \"y\" is missing"),
                arguments(cat("object", "tile"), "thing cat-1: kind must be \"word\" or \"object\", not \"tile\""),
                arguments(cat("object", "word"), "thing cat-1: \"text\" is missing"),
                arguments(cat("'CAT'", "['CAT']"), "thing cat-1: noun must be a string, not a list"),
                arguments(cat("'x':0", "'x':0,'x':1"), "the key \"x\" is there twice"),
                arguments(withFields("'z':[{'k':1,'k':1}]"), "the key \"k\" is there twice"),
                arguments(withThings("7"), "each entry of objects must be an object, { ... }, not 7"),
                arguments(withThings("").replace("[]", "{}"), "objects must be a list, [ ... ], not an object"),
                arguments(withThings("").replace("'width':3,", ""), "\"width\" is missing"),
                arguments("[{'id':'a','expectedRoute':'R'}]", "\"level\" is missing"),
                arguments(withFields("'expectedRoute':['R']"), "expectedRoute must be a string, not a list"),
                arguments(withFields("'steps':'many'"), "steps must be a whole number, not \"many\""),
                arguments(withFields("'exercises':'one'"), "exercises must be a list, [ ... ], not \"one\""),
                arguments(withFields("'observations':[{}]"), "\"afterTurn\" is missing"),
                arguments(withFields("'observations':[{'afterTurn':1,'won':1}]"), "won must be true or false, not 1"),
                arguments(
                        withFields("'expectedOutcome':{'status':'drawn'}"),
                        "status must be \"playing\", \"won\" or \"lost\", not \"drawn\""),
                arguments(
                        withThings("")
                                .replace(
                                        "[]",
                                        "[],'mechanics':[{'type':'frail','version':1,'leaves':{'a':'B','A':'C'}}]"),
                        "leaves has the noun A twice"),
                arguments("[{'id':'a','level':{'width':", "the file is cut short: it ends in the middle of its JSON"),
                arguments("[{'id':'a','notes':'unfini", "the file is cut short: it ends in the middle of its JSON"));
    }

    @ParameterizedTest
    @MethodSource("faultsInALevel")
    void aFaultInALevelNamesIt(String json, String reason) {
        UnreadableException refusal = refusal(json);
        assertThat(refusal.getMessage().replaceFirst("column \\d+", "column N"))
                .isEqualTo("w.json: level a, line 1, column N: " + reason);
        assertThat(refusal.isOtherJson()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void theLineAndColumnAreThoseOfTheValue(String newline) {
        String json = "[{'id':'a','level':" + LEVEL + "},\n{'id':'b','level':{'width':1,'height':1,'objects':[\n" + CAT
                + ",\n  {'kind':'word','text':'IS',\n   'x': 1.5, 'y':0}]}}]";
        assertThat(refusal(json.replace("\n", newline)))
                .hasMessage("w.json: level b, line 5, column 9: a thing: x must be a whole number, not 1.5");
    }

    @Test
    void aLevelWithNoIdGoesByItsNumber() {
        String first = "[{'id':'a','level':" + LEVEL + "},";
        assertThat(refusal(first + "{'level':{}}]")).hasMessageStartingWith("w.json: level number 2, line 1");
        assertThat(refusal(first + "{'level':oops}]")).hasMessageStartingWith("w.json: level number 2, line 1");
        assertThat(refusal(first + "null]")).hasMessageStartingWith("w.json: level number 2, line 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hello",
                "<xml/>",
                "{id:1}",
                "[1 2]",
                "[1}",
                "{'a':1]",
                "]",
                "{'a' 1}",
                "[NaN]",
                "[+1]",
                "[01]",
                "[1.]",
                "[.5]",
                "[,]",
                "['a\nb']",
                "['\\q']",
                "['\\u12']",
                "[“a”]",
                "# note\n[]",
                "[\u0001]",
                "[1,\u00a02]",
                "[/ 1]",
                "[0x1]",
                "[-Infinity]"
            })
    void textThatIsNotJsonIsRefusedWithoutJargon(String text) {
        assertThat(refusal(text).getMessage())
                .startsWith("w.json: ")
                .contains("line 1, column ", ": not valid JSON: ")
                .doesNotContain("Feature", "Source", "`", "\n", "REDACTED", "CTRL-CHAR");
    }

    @Test
    void commonAccidentsAreNamed() {
        assertThat(refusal(" \n")).hasMessage("w.json: line 1, column 1: the file is empty");
        assertThat(refusal(LEVEL + "\n" + LEVEL))
                .hasMessageStartingWith("w.json: line 2, column 1: more follows the end");
        assertThat(refusal("[\n<<<<<<< ours\n]"))
                .hasMessageStartingWith("w.json: line 2, column 1: a git conflict marker");
        assertThatThrownBy(() -> WorldFile.parse("[\n\"é\"]".getBytes("ISO-8859-1"), "w.json"))
                .hasMessage("w.json: line 2, column 2: this is not UTF-8 text; save the file as UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{}", "7", "null", "'text'", "[1]", "[[]]", "{'name':'settings','level':3}"})
    void otherJsonIsToldFromABrokenWorld(String json) {
        assertThat(refusal(json).isOtherJson()).isTrue();
        assertThat(refusal(json)).hasMessageStartingWith("w.json: line 1: this is JSON, but no world");
    }

    @Test
    void aMissingFileAndAFolderAreRefused(@TempDir Path folder) {
        Path missing = folder.resolve("w.json");
        assertThatThrownBy(() -> WorldFile.read(missing)).hasMessage(missing + ": cannot be read: no such file");
        assertThatThrownBy(() -> WorldFile.read(folder)).hasMessage(folder + ": this is a folder, not a file");
    }

    @Test
    void aDamagedFileIsRefusedOrElseCanBeCheckedAndSaved() throws Exception {
        String whole = Json.compact(new String(Inputs.resource("formats/world-1.json"), UTF_8));
        List<int[]> tokens = Pattern.compile("'[\\w -]*'|\\d+|null|true|false|[\\[\\]{},:]")
                .matcher(whole)
                .results()
                .map(it -> new int[] {it.start(), it.end()})
                .toList();
        List<String> junk = List.of(
                "", "null", "[]", "{}", "''", "-1", "0", "300", "1.5", "'IS'", "'you'", "'a b'", "'id'", "true", "/*");
        Random random = new Random(1);
        int opened = 0;
        for (int i = 0; i < 3000; i++) {
            int[] token = tokens.get(random.nextInt(tokens.size()));
            String json =
                    whole.substring(0, token[0]) + junk.get(random.nextInt(junk.size())) + whole.substring(token[1]);
            World world;
            try {
                world = Json.read(json);
            } catch (UnreadableException refusal) {
                assertThat(refusal.getMessage()).matches("w\\.json: (level .*, )?line 1, column \\d+: .+");
                continue;
            }
            opened++;
            World again = Json.read(Json.write(world));
            assertThat(problems(again)).as(json).isEqualTo(problems(world));
            assertThat(Json.write(again)).isEqualTo(Json.write(world));
        }
        assertThat(opened).isBetween(200, 2800);
    }

    private static List<String> problems(World world) {
        return world.fixtures().stream()
                .map(fixture -> new Checker(world).verify(fixture).problems().toString())
                .toList();
    }

    @Test
    void aStrayCharacterIsQuotedWithoutItsCode() {
        assertThat(refusal("```json").getMessage()).contains("not valid JSON: Unexpected character ('`'): expected");
        assertThat(refusal("[“a”]").getMessage()).contains("not valid JSON: Unexpected character ('“'): expected");
        assertThat(refusal("[ \0]").getMessage()).contains("not valid JSON: Illegal character: only");
    }

    private static String cat(String part, String replacement) {
        return withThings(CAT.replace(part, replacement));
    }
}
