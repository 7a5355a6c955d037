package dev.miau.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import dev.miau.engine.testing.Inputs;
import dev.miau.engine.testing.RandomLevels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The schema passes all that we write, knows every key, and catches what we would refuse. */
class SchemaTest {
    @Test
    void theSampleWorldsAndTheFrozenOneAreValid() throws Exception {
        assertThat(WorldSchema.faults(new String(Inputs.resource("formats/world-1.json"), UTF_8)))
                .isEmpty();
        try (Stream<Path> files = Files.list(Path.of("..", "sample-worlds"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".json")))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(WorldSchema.faults(Files.readString(file)))
                            .isEmpty());
        }
    }

    @Test
    void draftsRoutesAndPinnedOutcomesAreValidInEveryShape() throws Exception {
        for (int seed = 0; seed < 150; seed++) {
            Fixture draft = Fixture.of(RandomLevels.playable(seed));
            Route route = RandomLevels.route(seed, 20);
            for (Fixture fixture : List.of(
                    draft,
                    Recording.keep(draft, route),
                    Recording.pin(draft, route),
                    Recording.pinParse(draft, route))) {
                WorldSchema.assertWrittenValid(new World(List.of(fixture), World.Shape.values()[seed % 3]));
            }
        }
        WorldSchema.assertWrittenValid(World.of(List.of()));
    }

    @Test
    void everyKeyThatWeWriteIsKnown() throws Exception {
        Set<String> known = new HashSet<>();
        collect(new ObjectMapper().readTree(WorldSchema.FILE.toFile()), known);
        assertThat(Stream.of(
                                Keys.FIXTURE,
                                Keys.LEVEL,
                                Keys.THING,
                                Keys.FRAIL,
                                Keys.OBSERVATION,
                                Keys.CRUMBLE,
                                Keys.HANDOVER,
                                Keys.OUTCOME,
                                Keys.PARSE,
                                Keys.RULE,
                                Keys.SOURCE,
                                Keys.SENTENCE,
                                Keys.TURN_EVENTS,
                                Keys.EVENT,
                                Keys.CLAIM,
                                Keys.OTHER_ROUTE,
                                Keys.ACCEPTED_WARNING)
                        .flatMap(List::stream)
                        .collect(Collectors.toSet()))
                .isEqualTo(known);
    }

    static Stream<String> mistakes() {
        return Stream.of(
                "7",
                "{}",
                "[{'id':'a'}]",
                Json.LEVEL.replace("3", "257"),
                Json.LEVEL.replace("'height':1,", ""),
                Json.withThings(Json.CAT.replace("object", "tile")),
                Json.withThings(Json.CAT.replace("object", "word")),
                Json.withThings(Json.CAT.replace("'x':0", "'x':1.5")),
                Json.withThings(Json.CAT.replace("CAT", "C".repeat(65))),
                Json.LEVEL.replace("[]", "[],'mechanics':[{'type':'frail','version':1,'leaves':['A']}]"),
                Json.withFields("'expectedRoute':['R']"),
                Json.withFields("'observations':[{'won':true}]"),
                Json.withFields("'expectedOutcome':{'status':'drawn'}"),
                Json.withFields("'expectedOutcome':{'events':[{'afterTurn':1,'events':[{'type':'ruleAdded'}]}]}"));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeThatWeRefuseIsCaught(String json) {
        Json.refusal(json);
        assertThat(WorldSchema.faults(json.replace('\'', '"'))).isNotEmpty();
    }

    private static void collect(JsonNode schema, Set<String> keys) {
        schema.path("properties").fieldNames().forEachRemaining(keys::add);
        schema.forEach(part -> collect(part, keys));
    }
}
