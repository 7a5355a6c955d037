package dev.miau.engine.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Verdict;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.testing.Boards;
import dev.miau.engine.testing.Inputs;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shapes that scripts rely on. */
class JsonReportTest {
    @Test
    void noEntryIsAnEmptyArray() {
        assertThat(report(report -> {})).isEqualTo("[]\n");
    }

    @Test
    void rulesHaveTheirSourcesAndSentencesTheirReadings() {
        Ledger ledger = Ledger.of(Boards.level("ROCK+KEY", "IS", "WIN"));
        String span = "'axis':'vertical','start':[0,0],'end':[0,2]";
        assertThat(Json.compact(report(report -> report.rules("a", ledger))))
                .isEqualTo("[{'level':'a','rules':[{'text':'KEY IS WIN','sourceCount':1,'sources':[{"
                        + "'id':'word-key-1|word-is-1|word-win-1'," + span
                        + ",'words':['word-key-1','word-is-1','word-win-1']}]},"
                        + "{'text':'ROCK IS WIN','sourceCount':1,'sources':[{"
                        + "'id':'word-rock-1|word-is-1|word-win-1'," + span
                        + ",'words':['word-rock-1','word-is-1','word-win-1']}]}],"
                        + "'sentences':[{" + span + ",'alternatives':2,'readings':['KEY IS WIN','ROCK IS WIN']}]}]");
    }

    @Test
    void listsAreCappedAndCountsAreExact() throws Exception {
        Ledger ledger = Ledger.of(Boards.level("A+A+B AND ".repeat(39) + "A+A+B IS " + "WIN AND ".repeat(19) + "WIN"));
        JsonNode entry = entry(report -> report.rules("a", ledger));
        assertThat(entry.at("/rules/0/sourceCount").longValue()).isEqualTo(1600);
        assertThat(entry.at("/rules/0/sources")).hasSize(1000);
        assertThat(entry.at("/sentences/0/alternatives").bigIntegerValue())
                .isEqualTo(BigInteger.valueOf(3).pow(40));
        assertThat(entry.at("/sentences/0/readings")).hasSize(20).doesNotHaveDuplicates();
    }

    @Test
    void playReportsEachMoveAndTheEnd() {
        Level level = Boards.level("A IS YOU", "a");
        assertThat(Json.compact(report(report -> report.play("x", level, Route.parse("LR")))))
                .isEqualTo(
                        "[{'level':'x','moves':[{'move':'L','accepted':false,'events':[]},"
                                + "{'move':'R','accepted':true,'events':[{'type':'moved','id':'a-1','from':[0,1],'to':[1,1]}]}],"
                                + "'observations':[],'final':{'status':'playing','turn':1,'objects':["
                                + "{'id':'a-1','kind':'object','noun':'A','x':1,'y':1},"
                                + "{'id':'word-a-1','kind':'word','text':'A','x':0,'y':0},"
                                + "{'id':'word-is-1','kind':'word','text':'IS','x':1,'y':0},"
                                + "{'id':'word-you-1','kind':'word','text':'YOU','x':2,'y':0}],"
                                + "'rules':[{'text':'A IS YOU','sourceCount':1,'sources':[{'id':'word-a-1|word-is-1|word-you-1',"
                                + "'axis':'horizontal','start':[0,0],'end':[2,0],'words':['word-a-1','word-is-1','word-you-1']}]}]}}]");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void playWritesEveryKindOfEventAsAFileHasIt(int index) throws Exception {
        byte[] frozen = Inputs.resource("formats/world-1.json");
        JsonNode written = new ObjectMapper().readTree(frozen).get(index);
        Fixture fixture = WorldFile.parse(frozen, "w").world().fixtures().get(index);
        JsonNode played = entry(report ->
                report.play("a", fixture.level(), Route.parse(fixture.expected().route())));
        assertThat(played.get("observations").toString())
                .isEqualTo(written.get("observations").toString());
        assertThat(played.at("/final/status").asText())
                .isEqualTo(written.at("/expectedOutcome/status").asText());
        assertThat(written.at("/expectedOutcome/events"))
                .isNotEmpty()
                .allSatisfy(turn -> assertThat(played.get("moves")
                                .get(turn.get("afterTurn").intValue() - 1)
                                .get("events"))
                        .filteredOn(event -> !event.get("type").asText().equals("moved"))
                        .containsExactlyElementsOf(turn.get("events")));
    }

    @Test
    void aLevelThatCannotBePlayedLeavesRoomForItsErrorEntry() {
        Level offGrid = Boards.level("A IS YOU a").withSize(3, 1);
        assertThat(Json.compact(report(report -> {
                    assertThatIllegalArgumentException().isThrownBy(() -> report.play("a", offGrid, Route.parse("R")));
                    report.error("a", "off the grid");
                    report.written("b", "b.png");
                })))
                .isEqualTo("[{'level':'a','error':'off the grid'},{'level':'b','file':'b.png'}]");
    }

    @Test
    void aVerdictListsItsProblems() {
        Fixture fixture = Fixture.of(Boards.level("A IS YOU a you"));
        Verdict verdict = new Checker(World.of(List.of(fixture))).verify(fixture);
        assertThat(Json.compact(report(report -> report.verdict("a.json", "a", verdict))))
                .isEqualTo("[{'file':'a.json','level':'a','ok':false,'problems':["
                        + "{'severity':'error','message':'"
                        + verdict.problems().get(0).message() + "'},"
                        + "{'severity':'warning','message':'no expectedRoute: this level is a draft'}]}]");
    }

    @Test
    void closingFlushesTheWriterAndLeavesItOpen() throws IOException {
        StringWriter text = new StringWriter();
        Writer buffered = new BufferedWriter(text);
        new JsonReport(buffered).close();
        assertThat(text).hasToString("[]\n");
        buffered.append("more").close();
        assertThat(text).hasToString("[]\nmore");
    }

    private static JsonNode entry(Consumer<JsonReport> entries) throws IOException {
        return new ObjectMapper().readTree(report(entries)).get(0);
    }

    private static String report(Consumer<JsonReport> entries) {
        StringWriter text = new StringWriter();
        try (JsonReport report = new JsonReport(text)) {
            entries.accept(report);
        }
        return text.toString();
    }
}
