package dev.miau.editor.model.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.model.edits.NounRename;
import dev.miau.editor.model.edits.Stamp;
import dev.miau.editor.model.edits.ThingEdits;
import dev.miau.editor.model.workspace.TestWorkspace;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.testing.Boards;
import dev.miau.editor.testing.Worlds;
import dev.miau.editor.text.ClaimText;
import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.solve.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The editor's searches, with no window and no timeouts. */
class SearchServicesTest {
    private final TestWorkspace workspace = new TestWorkspace();
    private final Workspace work = workspace.work();
    private final SearchServices searches = new SearchServices(work.document(), work.playtest(), work.workers(), false);

    @AfterEach
    void close() {
        workspace.close();
    }

    @Test
    void anEditDropsWhatWasKnownOfTheShortestWin() {
        searches.setAutomatic(true);
        workspace.open(Recording.keep(Fixture.of(Worlds.BYPASS), Route.parse("DRRU")));
        assertThat(grade()).isEqualTo(LevelVerdict.Grade.SHORTCUT);
        work.document()
                .edit("Erase", now -> ThingEdits.erase(now, thing -> thing.id().equals("flag-1")));
        assertThat(grade()).isEqualTo(LevelVerdict.Grade.OPEN);
        workspace.settle();
        assertThat(grade()).isEqualTo(LevelVerdict.Grade.FAILED);
    }

    @Test
    void findShortcutsListsAWinThatSkipsTheCrumble() {
        workspace.open(Recording.keep(Fixture.of(Worlds.BYPASS), Route.parse("RR")));
        searches.solverSession().findShortcuts();
        workspace.settle();
        assertThat(searches.reviews().findings())
                .filteredOn(Finding::isOpen)
                .map(win -> win.route().toString())
                .containsExactly("DRRU");
    }

    @Test
    void aSearchGivesWayWhenMemoryRunsShort() {
        workspace.open(Fixture.of(Worlds.VAST));
        searches.solverSession().solve();
        work.document().memory().ranShort().fire();
        assertThat(searches.solverSession().isRunning()).isFalse();
        assertThat(searches.solverSession().ending()).contains("memory ran short");
    }

    @Test
    void theMoveThatSpoilsALevelIsFoundAndHintsStopThere() {
        searches.setAutomatic(true);
        workspace.open(Fixture.of(Boards.level("CAT IS YOU . . / FLAG IS . WIN . / . . . . cat / flag")));
        work.playtest().load(Route.parse("LUDD"), 1);
        searches.hints().ask();
        workspace.settle();
        assertThat(searches.deadEndFinder().deadEnd()).contains(new DeadEndSearch.DeadEnd(2, true));
        assertThat(searches.hints().hint().orElseThrow().move()).isNotNull();
        work.playtest().seek(2);
        searches.hints().ask();
        workspace.settle();
        assertThat(searches.hints().hint().orElseThrow().move()).isNull();
    }

    @Test
    void aSearchThatIsCutShortTakesNoProofAway() {
        Claim claim = Claim.of("won");
        SearchFacts proven = SearchFacts.ofWin(Route.parse("RR"), 1).plus(SearchFacts.ofClaim(claim, null));

        SearchFacts after =
                proven.plus(SearchFacts.of(new Solver().withMaxStates(1).solve(Worlds.VAST))
                        .plus(SearchFacts.ofWin(Route.parse("DRRU"), 0)));

        assertThat(after.best()).hasToString("RR");
        assertThat(LevelVerdict.of(after, claiming(claim), 2, true, false).text())
                .isEqualTo("no shorter win · the claim holds");
    }

    @Test
    void aWinWithNoCrumbleIsInTheVerdictWithNoSearchAskedFor() {
        searches.setAutomatic(true);
        workspace.open(Recording.keep(Fixture.of(Worlds.BYPASS), Route.parse("RR")));

        assertThat(searches.reviews().verdict(0).orElseThrow().text())
                .isEqualTo("a win with no crumble · no shorter win");
        assertThat(searches.reviews().findings().get(0).details())
                .containsExactly(
                        "Leaves expectedRoute at move 1, going ↓ from 0,3",
                        "Pushes nothing",
                        "Forms and breaks no rule");
    }

    @Test
    void renamingANounOrAnIdCarriesTheClaimsAlong() {
        Claim byNoun = Claim.of("crumbled").with(Claim.Field.NOUN, "SAND").with(Claim.Field.ID, "sand-1");
        Claim byRule =
                Claim.of("ruleRemoved").with(Claim.Field.RULE, "SAND IS FRAIL").withBounds(null, 0);
        Fixture renamed = new NounRename("SAND", "ICE")
                .apply(Worlds.won("a").withIntent(Intent.NONE.withClaims(List.of(byNoun, byRule))));
        workspace.open(renamed);
        Thing ice = renamed.level().things().stream()
                .filter(thing -> thing.id().equals("sand-1"))
                .findFirst()
                .orElseThrow();

        work.document().edit("Change an id", now -> ThingEdits.changeId(now, ice, "floe"));
        workspace.settle();

        assertThat(work.now().fixture().intent().claims())
                .map(ClaimText::of)
                .containsExactly("Every win crumbles floe (ICE)", "No win breaks ICE IS FRAIL");
        assertThat(work.checks().current().orElseThrow().problems()).isEmpty();
    }

    @Test
    void anUndoBeforeTheNextSearchHasTheLevelSearchedAgain() {
        searches.setAutomatic(true);
        workspace.open(claiming(Claim.of("crumbled")));

        work.document()
                .edit("Erase", now -> ThingEdits.erase(now, thing -> thing.id().equals("sand-1")));
        work.document().undo();
        workspace.settle();

        assertThat(searches.reviews().verdict(0).orElseThrow().text()).isEqualTo("no shorter win · the claim holds");
        assertThat(searches.reviews().facts().possible()).isNotNull();
    }

    @Test
    void aClaimWhoseThingIsGoneIsNoProofAndDoesNotPassToANewThing() {
        searches.setAutomatic(true);
        workspace.open(
                claiming(Claim.of("crumbled").with(Claim.Field.ID, "sand-1").withBounds(null, 1)));

        work.document()
                .edit("Erase", now -> ThingEdits.erase(now, thing -> thing.id().equals("sand-1")));
        work.document()
                .edit("Add", now -> ThingEdits.add(now, Stamp.object("SAND").at(new Cell(1, 3))));
        workspace.settle();

        assertThat(work.now().level().things()).last().extracting(Thing::id).isEqualTo("sand-2");
        assertThat(searches.reviews().verdict(0).orElseThrow().text())
                .isEqualTo("the claim is faulty · no shorter win");
    }

    @Test
    void aLevelThatGrowsPastTheAnalysisIsNotSaidToBeUnpinned() {
        List<String> notices = new ArrayList<>();
        work.notices().listen(notice -> notices.add(notice.text()));
        workspace.open(Fixture.of(Boards.level("CAT IS YOU / . . . / cat . .")));
        assertThat(work.mobility().current()).isPresent();

        work.document()
                .edit(
                        "Add",
                        now -> ThingEdits.place(
                                now,
                                IntStream.range(0, 70)
                                        .mapToObj(
                                                noun -> Stamp.object("N" + noun).at(new Cell(2, 2)))
                                        .toList(),
                                false));
        workspace.settle();

        assertThat(work.mobility().current()).isEmpty();
        assertThat(notices).isEmpty();
    }

    private static Fixture claiming(Claim claim) {
        return Worlds.won("a").withIntent(Intent.NONE.withClaims(List.of(claim)));
    }

    private LevelVerdict.Grade grade() {
        return searches.reviews().verdict(0).orElseThrow().grade();
    }
}
