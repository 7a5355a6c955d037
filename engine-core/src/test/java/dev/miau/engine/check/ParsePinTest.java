package dev.miau.engine.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Parse;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import dev.miau.engine.testing.Boards;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A pinned parse: what it holds, what it catches, and that older pins know nothing of it. */
class ParsePinTest {
    private static final Route START = Route.parse("");
    private static final Fixture CORNER =
            Recording.pinParse(Fixture.of(Boards.level("FLAG+ROCK IS WIN", "IS", "WIN")), START);

    @Test
    void itHoldsEachSourceAndEachAlternative() {
        Parse parse = CORNER.expected().outcome().parse();
        assertThat(parse.rules()).map(Parse.PinnedRule::text).containsExactly("FLAG IS WIN", "ROCK IS WIN");
        assertThat(parse.rules().get(1).sources())
                .containsExactly(
                        new Parse.PinnedSource(
                                "word-rock-1|word-is-1|word-win-1",
                                "horizontal",
                                new Cell(0, 0),
                                new Cell(2, 0),
                                Extras.NONE),
                        new Parse.PinnedSource(
                                "word-rock-1|word-is-2|word-win-2",
                                "vertical",
                                new Cell(0, 0),
                                new Cell(0, 2),
                                Extras.NONE));
        assertThat(parse.sentences()).hasSize(2).allSatisfy(sentence -> {
            assertThat(sentence.alternatives()).isEqualTo(2);
            assertThat(sentence.readings()).containsExactly("FLAG IS WIN", "ROCK IS WIN");
        });
        assertThat(problems(CORNER)).isEmpty();
    }

    @Test
    void itCatchesWhatLeavesTheRulesAsTheyWere() {
        assertThat(problems(CORNER.withLevel(Boards.level("FLAG+ROCK IS WIN", "IS"))))
                .containsExactly(
                        "expectedOutcome.parse differs at rule 1: expected sourceCount 2, actual sourceCount 1",
                        "expectedOutcome.parse differs at sentence 2: expected vertical 0,0-0,2, actual no more");
        assertThat(problems(CORNER.withLevel(Boards.level(". FLAG+ROCK IS WIN", ". IS", ". WIN")))
                        .get(0))
                .endsWith(
                        "in horizontal 0,0-2,0, actual the source word-flag-1|word-is-1|word-win-1 in horizontal 1,0-3,0");
    }

    @Test
    void anUpdateRenewsAParseAndNeverAddsOne() {
        Level other = Boards.level("CAT IS YOU", "cat");
        assertThat(problems(Recording.keep(CORNER.withLevel(other), START))).isEmpty();
        assertThat(Recording.pin(CORNER.withLevel(other), START)
                        .expected()
                        .outcome()
                        .parse()
                        .rules())
                .hasSize(1);
        assertThat(Recording.keep(Recording.pin(Fixture.of(other), START), START)
                        .expected()
                        .outcome()
                        .parse())
                .isNull();
    }

    @Test
    void countsStayExactWhereListsStop() throws Exception {
        Fixture vast = Recording.pinParse(
                Fixture.of(Boards.level("A+B+C AND+AND+AND ".repeat(21) + "A+B+C IS+IS+IS PUSH+STOP+WIN")), START);
        Parse.PinnedSentence sentence =
                vast.expected().outcome().parse().sentences().get(0);
        assertThat(sentence.alternatives()).isEqualTo(BigInteger.valueOf(3).pow(45));
        assertThat(sentence.readings()).hasSize(Parse.MOST_IN_ENTRY);
        assertThat(read(text(vast))).isEqualTo(vast);
    }

    @Test
    void unknownFieldsAndTypedFormsOutlastAnUpdate() throws Exception {
        String json = text(CORNER)
                .replace("\"sourceCount\": 2,", "\"sourceCount\": \"2\", \"why\": 1.50,")
                .replace("\"vertical\"", "\"Vertical\"");
        assertThat(problems(read(json))).isEmpty();
        assertThat(text(Recording.keep(read(json), START))).contains("\"why\": 1.50");
        assertThatThrownBy(() -> read(text(CORNER).replace("\"alternatives\": 2", "\"alternatives\": 2e21")))
                .hasMessageContainingAll("line", "alternatives must be an exact count");
    }

    @Test
    void anAuthorsOwnFieldOfThatNameIsLeftAlone() throws Exception {
        Fixture own = read(text(Recording.pin(Fixture.of(CORNER.level()), START))
                .replace("\"status\"", "\"parse\": {\"rules\": [\"mine\"]}, \"status\""));
        assertThat(own.expected().outcome().parse()).isNull();
        assertThat(text(Recording.pin(own, START))).contains("\"mine\"");
        assertThatThrownBy(() -> Recording.pinParse(own, START)).hasMessageContaining("in another shape");
    }

    private static List<String> problems(Fixture fixture) {
        return new Checker(World.of(List.of(fixture)))
                .verify(fixture).problems().stream().map(Problem::message).toList();
    }

    private static String text(Fixture fixture) throws IOException {
        return new String(WorldFile.format(World.of(List.of(fixture))), StandardCharsets.UTF_8);
    }

    private static Fixture read(String json) throws UnreadableException {
        return WorldFile.parse(json.getBytes(StandardCharsets.UTF_8), "w.json")
                .world()
                .fixtures()
                .get(0);
    }
}
