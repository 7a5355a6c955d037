package dev.miau.editor.model.edits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.miau.editor.model.document.Selection;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.position.Area;
import dev.miau.editor.model.position.Position;
import dev.miau.editor.testing.Boards;
import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import dev.miau.engine.rules.Ledger;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OrientEditsTest {
    private static final Level LEVEL = Boards.level("CAT IS YOU . / . . . . / cat . FLAG IS");

    private static Snapshot of(Level level) {
        return Snapshot.of(World.of(List.of(Fixture.of(level))));
    }

    private static Snapshot readably(Snapshot snapshot, Reorientation way) {
        return OrientEdits.apply(snapshot, way, OrientEdits.readable(snapshot, Position.of(snapshot.level())));
    }

    private static Snapshot selecting(Level level, Area area) {
        return of(level)
                .withSelection(new Selection(
                        level.things().stream()
                                .filter(thing -> area.contains(thing.cell()))
                                .collect(Collectors.toSet()),
                        area.corner(),
                        area));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FLIP_ACROSS   | . YOU IS CAT / . . . . / IS FLAG . cat | . CAT IS YOU / . . . . / FLAG IS . cat
            FLIP_DOWN     | cat . FLAG IS / . . . . / CAT IS YOU . | cat . FLAG IS / . . . . / CAT IS YOU .
            CLOCKWISE     | cat . CAT / . . IS / FLAG . YOU / IS . . | cat . CAT / . . IS / FLAG . YOU / IS . .
            ANTICLOCKWISE | . . IS / YOU . FLAG / IS . . / CAT . cat | . . FLAG / CAT . IS / IS . . / YOU . cat
            """)
    void aLevelIsMirroredPlainlyOrWithItsSentencesReadable(Reorientation way, String plain, String readable) {
        assertThat(Boards.text(OrientEdits.apply(of(LEVEL), way, List.of()).level()))
                .isEqualTo(plain);
        assertThat(Boards.text(readably(of(LEVEL), way).level())).isEqualTo(readable);
    }

    @ParameterizedTest
    @EnumSource
    void crossingSentencesMoveAsOnePieceAndTheRouteTurnsAlong(Reorientation way) {
        Fixture fixture = Recording.keep(
                Fixture.of(
                        Boards.level(
                                "CAT+FLAG IS STOP . . . / . . . . . . / CAT IS YOU . cat . / IS . . . . . / PUSH . . . . key / . . KEY IS WIN .")),
                Route.parse("RDD"));
        Snapshot turned = readably(Snapshot.of(World.of(List.of(fixture))), way);
        assertThat(Ledger.of(turned.level()).rules())
                .containsExactlyInAnyOrderElementsOf(Ledger.of(fixture.level()).rules());
        assertThat(new Checker(turned.world()).verify(turned.fixture()).ok()).isTrue();
        assertThat(turned.level().things())
                .map(Thing::id)
                .isEqualTo(fixture.level().things().stream().map(Thing::id).toList());
    }

    @Test
    void aSelectionTurnsAboutItsMiddleAndComesBack() {
        Snapshot start = selecting(Boards.level(". . . rock / CAT IS YOU . / . . . ."), new Area(0, 1, 2, 1));
        Snapshot turned = readably(start, Reorientation.ANTICLOCKWISE);
        assertThat(Boards.text(turned.level())).isEqualTo(". CAT . rock / . IS . . / . YOU . .");
        assertThat(readably(turned, Reorientation.CLOCKWISE).level()).isEqualTo(start.level());
        assertThatThrownBy(() -> readably(selecting(LEVEL, Area.of(LEVEL)), Reorientation.CLOCKWISE))
                .hasMessageContaining("would not fit");
    }

    @Test
    void twoPlainFlipsOrFourTurnsChangeNothing() {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            Snapshot start = of(Boards.random(random));
            for (Reorientation way : Reorientation.values()) {
                Snapshot now = start;
                for (int times = 0; times < (way.turns() ? 4 : 2); times++) {
                    assertThat(readably(now, way).level())
                            .satisfies(level ->
                                    assertThat(level.things()).allMatch(thing -> level.contains(thing.cell())));
                    now = OrientEdits.apply(now, way, List.of());
                }
                assertThat(now.level()).isEqualTo(start.level());
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ROCK IS PUSH / IS . . / WIN . wall                   | FLIP_ACROSS | share the cell 0,2
            ROCK IS KEY / . . . / ROCK IS FLAG                   | FLIP_DOWN   | what ROCK turns into
            ROCK . . / . . . / KEY . . / IS . . / WIN . . / . . . | FLIP_DOWN   | nothing
            . . IS PUSH . KEY / . . . . . . / . CAT IS YOU . .   | CLOCKWISE   | nothing
            """)
    void whatElseChangesIsSaid(String board, Reorientation way, String effect) {
        Snapshot before = of(Boards.level(board));
        assertThat(OrientEdits.sideEffect(
                                before.fixture(), readably(before, way).fixture(), true)
                        .orElse("nothing"))
                .contains(effect);
    }

    @Test
    void aPinnedParseMovesWithACropAndLeavesNothingBehind() {
        Fixture pinned = Recording.pinParse(Fixture.of(Boards.level(". . . . / . A+B IS C")), Route.parse(""));
        Snapshot cropped = GridEdits.crop(Snapshot.of(World.of(List.of(pinned))));
        assertThat(new Checker(cropped.world()).verify(cropped.fixture()).ok()).isTrue();
        assertThat(WorldEdits.unpin(cropped).fixture().expected()).isEqualTo(Expected.NOTHING);
    }

    @Test
    void croppingLeavesJustWhatIsUsed() {
        assertThat(Boards.text(GridEdits.crop(of(Boards.level(". . . . / . cat . . / . . IS . / . . . .")))
                        .level()))
                .isEqualTo("cat . / . IS");
        assertThatThrownBy(() -> GridEdits.crop(of(Boards.level(". .")))).hasMessageContaining("empty");
    }
}
