package dev.miau.editor.model.edits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.testing.Boards;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.check.Recording;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A fixture that holds still holds, under its new names. */
class ExpectedRenamesTest {
    @Test
    void aNounsOldNameIsLeftNowhere() throws IOException {
        Fixture pinned = Recording.pin(Worlds.draft("a"), Route.parse("RR"));
        Fixture renamed = new NounRename("MUD", "SILT").apply(new NounRename("SAND", "DUNE").apply(pinned));
        assertThat(new String(WorldFile.format(World.of(List.of(renamed))), StandardCharsets.UTF_8))
                .doesNotContain("SAND", "MUD")
                .contains("DUNE IS FRAIL");
        assertThat(renamed).isEqualTo(Recording.keep(renamed, Route.parse("RR")));
    }

    @Test
    void pinnedRulesTakeTheOrderThatTheNewNameGivesAStack() {
        Fixture pinned =
                Recording.pin(Fixture.of(Boards.level("CAT IS YOU . . / BOX+ROCK IS . WIN cat")), Route.parse("L"));
        Fixture renamed = new NounRename("BOX", "TUB").apply(pinned);
        assertThat(renamed.expected().outcome().rules()).containsExactly("CAT IS YOU", "ROCK IS WIN", "TUB IS WIN");
        assertThat(renamed).isEqualTo(Recording.keep(renamed, Route.parse("L")));
    }

    @Test
    void aRenameThatChangesWhatHappensIsNotAcceptedForTheAuthor() {
        Fixture pinned =
                Recording.pin(Fixture.of(Boards.level("CAT IS YOU / KEY IS BOX+ROCK / cat . key")), Route.parse("R"));
        assertThat(new NounRename("BOX", "TUB")
                        .apply(pinned)
                        .expected()
                        .outcome()
                        .nouns())
                .containsEntry("key-1", "TUB");
    }

    @Test
    void aThingsNewIdIsCarriedIntoWhatItsRouteDoes() {
        Random random = new Random(3);
        for (int round = 0; round < 300; round++) {
            Route route = new Route(Stream.generate(() -> Move.values()[random.nextInt(4)])
                    .limit(12)
                    .toList());
            Fixture pinned = Recording.pin(Fixture.of(Boards.random(random)), route);
            Thing thing = pinned.level()
                    .things()
                    .get(random.nextInt(pinned.level().things().size()));
            Fixture changed = ThingEdits.changeId(
                            Snapshot.of(World.of(List.of(pinned))), thing, random.nextBoolean() ? "a" : "z")
                    .fixture();
            assertThat(changed).isEqualTo(Recording.keep(changed, route));
        }
    }
}
