package dev.miau.engine.file;

import static dev.miau.engine.file.Json.CAT;
import static dev.miau.engine.file.Json.LEVEL;
import static dev.miau.engine.file.Json.read;
import static dev.miau.engine.file.Json.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Problem;
import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Prose;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import dev.miau.engine.testing.Inputs;
import dev.miau.engine.testing.RandomLevels;
import dev.miau.engine.testing.Seeds;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is read is written again, and an edit changes only what it is about. */
class RoundTripTest {
    private static final String UNKNOWN =
            "'z':{'n':[1.0,1.50,-0,-0.0,1E+2,1e400,123456789012345678901234567890],'e':{},'l':[[],null,true],'s':'é🐈'}";

    @Test
    void anUnknownFieldStaysInAnyPlaceOfAnyObject() throws Exception {
        String whole = Json.compact(new String(Inputs.resource("formats/world-1.json"), UTF_8));
        // These two are maps, in which any key is an entry.
        String masked = Pattern.compile("'(leaves|nouns)':\\{[^}]*}")
                .matcher(whole)
                .replaceAll(map -> "#".repeat(map.group().length()));
        int places = 0;
        for (Matcher place = Pattern.compile("[{,](?='\\w+':)|(?<!\\{)(?=})").matcher(masked); place.find(); places++) {
            String field = place.group().isEmpty() ? "," + UNKNOWN : UNKNOWN + ",";
            String json = whole.substring(0, place.end()) + field + whole.substring(place.end());
            assertThat(write(read(json))).isEqualTo(json);
        }
        assertThat(places).isGreaterThan(300);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'type':'ice','version':1," + UNKNOWN + "}",
                "{'id':'frail','type':'frail','version':2,'leaves':[1.10]}",
                "{'type':'frail','leaves':{}}",
                "{'type':7,'version':{}}",
                "{}"
            })
    void anUnknownMechanicIsKeptWhole(String mechanic) throws Exception {
        String json = LEVEL.replace("[]", "[],'mechanics':[" + mechanic + "]");
        assertThat(read(json).fixtures().get(0).level().mechanics())
                .singleElement()
                .isInstanceOf(Mechanic.Unknown.class);
        assertThat(write(read(json))).isEqualTo(json);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[]",
                "{'level':{'objects':[{'y':0,'x':0,'noun':'CAT','kind':'object','id':'c'}],'height':1,'width':1,'id':'a'},'id':'a'}",
                "{'id':'a','title':null,'level':" + LEVEL + ",'expectedRoute':null,'notes':''}",
                "{'id':'a','level':" + LEVEL + ",'expectedRoute':'RXé','steps':-4,'expectedOutcome':{},'exercises':[]}",
                "{'id':'a','level':" + LEVEL + ",'notes':'\\u001f \\ud800 \\udc00 🐈 / \\b'}",
                "{'id':'a','width':1,'height':1,'objects':[" + CAT + "," + CAT + "],'mechanics':[]}",
                "{'id':'a','width':1,'height':1,'objects':[{'id':'c','kind':'object','text':'x','noun':'YOU','x':-1,'y':999}]}",
                "{'id':'a','width':1,'height':1,'objects':[],'mechanics':[{'id':'f','type':'frail','version':1,'state':2.0,'leaves':{'Z':'A','B':'C'}}]}"
            })
    void anUnusualFileComesBackAsItWas(String json) throws Exception {
        assertThat(write(read(json))).isEqualTo(json);
    }

    @Test
    void eachShapeIsSavedAsItCame() throws Exception {
        String fixture = "{'id':'a','level':" + LEVEL + "}";
        Map<World.Shape, String> shapes =
                Map.of(World.Shape.ARRAY, "[" + fixture + "]", World.Shape.FIXTURE, fixture, World.Shape.LEVEL, LEVEL);
        for (var shape : shapes.entrySet()) {
            World world = read(shape.getValue());
            assertThat(world).isEqualTo(new World(List.of(Fixture.of(Level.empty("a", 3, 1))), shape.getKey()));
            assertThat(write(world)).isEqualTo(shape.getValue());
        }
    }

    @Test
    void aShapeGrowsOnlyWhenItCannotHoldTheWorld() throws Exception {
        World bare = read(LEVEL);
        Fixture only = bare.fixtures().get(0);
        assertThat(edit(LEVEL, it -> it.withId("b").withTitle("B")))
                .isEqualTo("{'id':'b','width':3,'height':1,'objects':[],'title':'B'}");
        assertThat(edit(LEVEL, it -> it.withProse(new Prose(null, "n", null))))
                .isEqualTo("{'id':'a','level':" + LEVEL + ",'notes':'n'}");
        assertThat(read(write(bare.withFixtures(List.of(only, only.withId("b"))))))
                .isEqualTo(World.of(List.of(only, only.withId("b"))));
    }

    @Test
    void aNewKeyGoesWhereTheModelHasIt() throws Exception {
        String json = "{'u':1,'id':'a','level':{'id':'a','width':3,'height':1,'objects':[],'v':2},'notes':'n','w':3}";
        assertThat(edit(
                        json,
                        it -> it.withLevel(it.level().withMechanics(List.of(new Mechanic.Frail(Map.of()))))
                                .withTitle("T")
                                .withExpected(new Expected("R", 1, List.of(), null))
                                .withProse(new Prose(List.of("e"), "n", "p"))))
                .isEqualTo("{'u':1,'id':'a','title':'T','proposedFields':'p','level':{'id':'a','width':3,'height':1,"
                        + "'objects':[],'mechanics':[{'id':'frail','type':'frail','version':1,'state':'derived',"
                        + "'leaves':{}}],'title':'T','v':2},'expectedRoute':'R','steps':1,'observations':[],"
                        + "'exercises':['e'],'notes':'n','w':3}");
    }

    @Test
    void aKeyThatIsClearedGoes() throws Exception {
        assertThat(edit(Json.withFields("'u':1,'expectedRoute':'R','v':2"), it -> it.withExpected(Expected.NOTHING)))
                .isEqualTo(Json.withFields("'u':1,'v':2"));
    }

    @Test
    void aThingKeepsItsUnknownFieldsWhenMovedOrCopied() throws Exception {
        String cat = CAT.replace("'x'", "'tint':0.50,'x'");
        assertThat(edit(Json.withThings(cat), it -> {
                    Thing thing = it.level().things().get(0);
                    return it.withLevel(
                            it.level().withThings(List.of(thing.withCell(new Cell(2, 0)), thing.withId("cat-2"))));
                }))
                .isEqualTo(Json.withThings(cat.replace("'x':0", "'x':2") + "," + cat.replace("cat-1", "cat-2")));
    }

    @Test
    void anObservationKeepsItsUnknownFieldsWhileItsResultIsTheSame() throws Exception {
        String whole = Json.compact(new String(Inputs.resource("formats/world-1.json"), UTF_8));
        String marked = whole.replace("'afterTurn':2,'crumbled'", "'afterTurn':2,'z':1,'crumbled'")
                .replace("{'afterTurn':1,'crumbled':[{", "{'afterTurn':1,'crumbled':[{'z':2,")
                .replace("'status':'won'", "'z':3,'status':'won'")
                .replace("{'type':'won'", "{'z':4,'type':'won'");
        assertThat(marked).contains("'z':1", "'z':2", "'z':3", "'z':4");
        assertThat(edit(marked, it -> Recording.keep(it, Route.parse("RRR")))).isEqualTo(marked);
        assertThat(edit(
                        marked,
                        it -> Recording.keep(
                                it.withLevel(it.level().withMechanics(List.of(new Mechanic.Frail(Map.of())))),
                                Route.parse("RRR"))))
                .doesNotContain("'z':1")
                .contains("'z':2", "'z':3", "'z':4");
    }

    @Test
    void randomPinnedFixturesComeBackEqualAndHold() {
        Seeds.forEach(300, RandomLevels::playable, (level, seed) -> {
            World world = World.of(List.of(Recording.pin(Fixture.of(level), RandomLevels.route(seed, 16))));
            World again;
            try {
                again = read(write(world));
            } catch (IOException | UnreadableException failure) {
                throw new AssertionError(failure);
            }
            assertThat(again).isEqualTo(world);
            assertThat(new Checker(again).verify(again.fixtures().get(0)).problems())
                    .map(Problem::kind)
                    .doesNotContain(
                            Problem.Kind.OUTCOME_DIFFERS, Problem.Kind.OBSERVATIONS_DIFFER, Problem.Kind.NO_WIN);
        });
    }

    @Test
    void whatIsTypedByHandIsUnderstood() throws Exception {
        String typed = """
                // a comment
                {'width': '3', 'height': 1.0, 'objects': [
                  {'kind': 'Object', 'noun': ' cat ', 'x': 0, /* here */ 'y': 0,},
                  {'id': 'cat-4', 'kind': 'object', 'noun': 'cafe\u0301', 'x': 1, 'y': 0},
                ]}""";
        WorldFile file = WorldFile.parse(Json.bytes(typed), "w.json");
        assertThat(file.hasComments()).isTrue();
        assertThat(file.world().fixtures().get(0).level().things())
                .containsExactly(
                        new Thing("cat-5", Thing.Kind.OBJECT, "CAT", new Cell(0, 0)),
                        new Thing("cat-4", Thing.Kind.OBJECT, "CAFÉ", new Cell(1, 0)));
        assertThat(file.revised(file.world())).isEqualTo(Json.bytes(typed));
        assertThat(WorldFile.parse(Json.bytes(Json.withFields("'notes':'\\' // no'")), "w.json")
                        .hasComments())
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void anyUnicodeEncodingOpensWithOrWithoutItsMark(String charset) throws Exception {
        String json = Json.withFields("'notes':'猫🐈'").replace('\'', '"');
        assertThat(WorldFile.parse(json.getBytes(charset), "w").world()).isEqualTo(read(json));
        assertThat(WorldFile.parse(("\uFEFF" + json).getBytes(charset), "w").world())
                .isEqualTo(read(json));
    }

    @Test
    void anEditedFileKeepsItsLineEndings(@TempDir Path folder) throws Exception {
        String unix = new String(WorldFile.format(read(LEVEL)), UTF_8);
        Path path = Files.writeString(folder.resolve("w.json"), unix.replace("\n", "\r\n"));
        World wider = read(LEVEL.replace("3", "4"));
        byte[] expected = unix.replace("3", "4").replace("\n", "\r\n").getBytes(UTF_8);
        assertThat(WorldFile.read(path).revised(wider)).isEqualTo(expected);
        WorldFile.write(wider, path);
        assertThat(path).hasBinaryContent(expected);
    }

    private static String edit(String json, UnaryOperator<Fixture> change) throws Exception {
        World world = read(json);
        List<Fixture> fixtures = new ArrayList<>(world.fixtures());
        fixtures.set(0, change.apply(fixtures.get(0)));
        return write(world.withFixtures(fixtures));
    }

    /** The generator works in segments, and a pair of surrogates can lie across the end of one. */
    @Test
    void anyTextComesBackAndOnlyHalfASurrogatePairIsEscaped() throws Exception {
        Random random = new Random(5);
        List<String> parts = List.of("a", "é", "猫", "😺", "😺", "\uD83D!", "!\uDE3A", "\uD83D😺");
        for (int round = 0; round < 40; round++) {
            int kinds = round % 2 == 0 ? 5 : parts.size();
            String text = random.ints(9000, 0, kinds).mapToObj(parts::get).collect(Collectors.joining())
                    + (kinds > 5 ? "\uD83D" : "");
            Level level = Level.empty("a", 1, 1).withMechanics(List.of(new Mechanic.Frail(Map.of("𐐀", "𐐀"))));
            World world = World.of(List.of(Fixture.of(level).withTitle(text)));
            byte[] bytes = WorldFile.format(world);
            assertThat(WorldFile.parse(bytes, "a").world().equals(world)).isTrue();
            assertThat(new String(bytes, StandardCharsets.UTF_8).contains("\\u"))
                    .isEqualTo(kinds > 5);
        }
    }
}
