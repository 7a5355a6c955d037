package dev.miau.engine.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Problem;
import dev.miau.engine.check.Verdict;
import dev.miau.engine.level.AcceptedWarning;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.OtherRoute;
import dev.miau.engine.level.World;
import dev.miau.engine.solve.Solver;
import dev.miau.engine.testing.Boards;
import dev.miau.engine.testing.Inputs;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code intent}, {@code otherRoutes} and {@code acceptedWarnings}, as authors may have written them. */
class IntentFileTest {
    private static final Level LEVEL = Boards.level("CAT IS YOU FLAG IS WIN", "cat . flag");

    static Fixture read(String fields) throws Exception {
        String level = new String(
                WorldFile.format(new World(List.of(Fixture.of(LEVEL)), World.Shape.LEVEL)), StandardCharsets.UTF_8);
        String json =
                "{\"id\":\"a\",\"level\":" + level + ",\"expectedRoute\":\"RR\"," + fields.replace('\'', '"') + "}";
        return WorldFile.parse(json.getBytes(StandardCharsets.UTF_8), "a.json")
                .world()
                .fixtures()
                .get(0);
    }

    private static String written(Fixture fixture) throws Exception {
        return new ObjectMapper()
                .readTree(WorldFile.format(World.of(List.of(fixture))))
                .toString()
                .replace('"', '\'');
    }

    private static List<String> problems(Fixture fixture) {
        return new Checker(World.of(List.of(fixture)))
                .verify(fixture).problems().stream().map(Problem::toString).toList();
    }

    @Test
    void theStoredSampleOpensWholeAndComesBackByteForByte() throws Exception {
        byte[] stored = Inputs.resource("formats/world-2.json");
        World world = WorldFile.parse(stored, "world-2.json").world();
        Intent intent = world.fixtures().get(0).intent();

        assertThat(intent.claims()).extracting(Claim::event).containsExactly("won", "crumbled", "ruleRemoved", "moved");
        assertThat(intent.claims().get(1).fields()).containsEntry(Claim.Field.TO, Claim.NOTHING);
        assertThat(intent.otherRoutes()).extracting(OtherRoute::expect).containsExactly("notWon", "won");
        assertThat(intent.acceptedWarnings()).extracting(AcceptedWarning::noun).containsExactly("MOVE");
        assertThat(problems(world.fixtures().get(0))).isEmpty();
        assertThat(WorldFile.format(world)).isEqualTo(stored);
        WorldSchema.assertWrittenValid(world);
    }

    @Test
    void soDoesTheSampleWithAPinnedParse() throws Exception {
        byte[] stored = Inputs.resource("formats/world-3.json");
        World world = WorldFile.parse(stored, "world-3.json").world();

        assertThat(world.fixtures().get(0).expected().outcome().parse().sentences())
                .hasSize(2);
        assertThat(problems(world.fixtures().get(0))).isEmpty();
        assertThat(WorldFile.format(world)).isEqualTo(stored);
        WorldSchema.assertWrittenValid(world);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'intent':'teach pushing'",
                "'intent':['one','two']",
                "'intent':[{'event':'won','atLeast':1},{'goal':1.50}]",
                "'intent':{'event':'won'}",
                "'otherRoutes':['RR']",
                "'otherRoutes':[{'route':'RR'}]",
                "'acceptedWarnings':[{'warning':3}]",
                "'intent':[]",
                "'intent':null"
            })
    void anotherShapeStaysAnUnknownField(String field) throws Exception {
        Fixture fixture = read(field);

        assertThat(fixture.intent()).isEqualTo(Intent.NONE);
        assertThat(problems(fixture)).isEmpty();
        assertThat(written(fixture)).contains(field.replace("1.50", "1.5"));
        WorldSchema.assertWrittenValid(World.of(List.of(fixture)));
    }

    @Test
    void aClaimNeverOverwritesAFieldOfAnotherShape() throws Exception {
        Intent stated = Intent.NONE.withClaims(List.of(Claim.of("won")));

        assertThatThrownBy(() -> read("'intent':'teach pushing'").withIntent(stated))
                .hasMessageContaining("already has a field \"intent\"");
        assertThat(written(read("'intent':[]").withIntent(stated))).contains("'intent':[{'event':'won','atLeast':1}]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'intent':[{'event':'wins','atLeast':1}]                         | "wins" is no event
            'intent':[{'event':7,'atLeast':1}]                              | event must be a string, not 7
            'intent':[{'event':null,'atLeast':1}]                           | "" is no event
            'intent':[{'event':'won'}]                                      | it needs atLeast, atMost or both
            'intent':[{'event':'won','atLeast':'many'}]                     | atLeast must be a whole number, not "many"
            'intent':[{'event':'won','atMost':1.5}]                         | atMost must be a whole number, not 1.5
            'intent':[{'event':'won','atLeast':101}]                        | atLeast must be from 0 to 100, not 101
            'intent':[{'event':'won','atMost':-1}]                          | atMost must be from 0 to 100, not -1
            'intent':[{'event':'won','atLeast':2,'atMost':1}]               | more than atMost
            'intent':[{'event':'won','rule':'A IS B','atLeast':1}]          | the event won has no rule
            'intent':[{'event':'ruleAdded','rule':'FLAG WIN','atLeast':1}]  | rule must be one rule
            'intent':[{'event':'ruleAdded','rule':['A'],'atLeast':1}]       | rule must be a string
            'intent':[{'event':'transformed','to':null,'atLeast':1}]        | to must be a noun, not null
            'intent':[{'event':'moved','noun':'WIN','atLeast':1}]           | noun must be a noun
            'intent':[{'event':'moved','word':'A','noun':'A','atLeast':1}]  | never both
            'intent':[{'event':'moved','noun':'CAT','atMost':1}]            | expectedRoute breaks claim 1 (moved CAT, at most 1): it has 2 such events
            'otherRoutes':[{'route':'round the lake','expect':'fun'}]       | expect must be
            'intent':[{'event':'ruleAdded','rule':'a bridge','atLeast':1}]  | rule must be one rule
            'intent':[{'event':'moved','noun':'big rock','atLeast':1}]      | noun must be a noun
            'otherRoutes':[{'route':'RX','expect':'won'}]                   | move 2 is "X"
            'otherRoutes':[{'route':['R'],'expect':'won'}]                  | route must be a string
            'otherRoutes':[{'route':'R','expect':true}]                     | expect must be
            'otherRoutes':[{'name':'old','route':'LLRRR','expect':'notWon'}] | route 1 of otherRoutes (old): expected notWon, actual won after turn 2
            'otherRoutes':[{'route':'R','expect':'lost'}]                   | expected lost, actual playing
            """)
    void aWrongValueIsAnErrorOfItsLevelAndIsKept(String field, String message) throws Exception {
        Fixture fixture = read(field);

        assertThat(problems(fixture))
                .singleElement()
                .asString()
                .startsWith("error: ")
                .contains(message);
        assertThat(written(fixture)).contains(field);
    }

    @Test
    void tooManyClaimsAreAnErrorAndAreKept() throws Exception {
        Fixture fixture =
                read("'intent':[" + String.join(",", Collections.nCopies(21, "{'event':'won','atLeast':1}")) + "]");

        assertThat(problems(fixture))
                .containsExactly("error: intent has 21 claims, which is past the limit of 20 a level");
        assertThat(new Solver().checkClaims(fixture)).hasSize(21).last().hasToString("invalid");
    }

    @Test
    void aClaimAsTypedMeansWhatACleanOneDoes() throws Exception {
        assertThat(
                        read("'intent':[{'event':' ruleadded','rule':' flag  is\u00a0win ','atMost':'0'}],'otherRoutes':[{'route':'r r','expect':'Won'}]")
                                .intent())
                .isEqualTo(
                        read("'intent':[{'event':'ruleAdded','rule':'FLAG IS WIN','atMost':0}],'otherRoutes':[{'route':'RR','expect':'won'}]")
                                .intent());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'intent':[{'event':'moved','id':'rock-1','atMost':0}]              | the level has no thing with the id rock-1
            'intent':[{'event':'ruleAdded','rule':'KEY IS WIN','atMost':0}]    | the level has no word KEY
            'intent':[{'event':'sunk','noun':'KEY','atMost':0}]                | the level has no KEY
            'intent':[{'event':'won','atLeast':1,'at_most':1}]                 | "at_most" is not read
            'intent':[{'event':'won','atLeast':1,'nuon':'A','notes':'b'}]      | "nuon" is not read: the field is spelt noun
            'exercises':['WIN (turns 2, 3)']                                   | exercise 1 names turn 3, but the route ends at turn 2
            'notes':'Turn 1 is the point, and turn 2 wins. It turns 9 cats into flags.' | the notes name turn 1, in which things only move
            'notes':'Over turns 1-2 and 2 to 5.'                               | the notes name turns 2 to 5, but the route ends at turn 2
            """)
    void whatSaysLessThanItSeemsGetsAWarning(String field, String message) throws Exception {
        assertThat(problems(read(field)))
                .singleElement()
                .asString()
                .startsWith("warning: ")
                .contains(message);
    }

    @Test
    void aProgramThatCopiesAFixtureByItsPartsKeepsItsClaims() throws Exception {
        Fixture old = read("'intent':[{'event':'won','atLeast':1,'ticket':7}]");

        assertThat(written(new Fixture("b", old.title(), old.level(), old.expected(), old.prose(), old.extras())))
                .contains("'intent':[{'event':'won','atLeast':1,'ticket':7}]");
    }

    @Test
    void anAcceptedWarningIsGivenNoMoreButOthersOfItsKindAre() {
        Fixture fixture = Boards.routed(Boards.level("CAT IS YOU", "CAT IS WIN", "cat . .", "MOVE . HOT"), "R");
        Checker checker = new Checker(World.of(List.of(fixture)));
        Problem first = checker.verify(fixture).problems().get(0);

        Verdict verdict = checker.verify(fixture.withIntent(
                Intent.NONE.withAcceptedWarnings(List.of(first.acceptance().orElseThrow()))));

        assertThat(verdict.accepted()).containsExactly(first);
        assertThat(verdict.problems()).singleElement().asString().contains("HOT");
    }
}
