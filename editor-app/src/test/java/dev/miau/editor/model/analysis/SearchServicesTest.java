package dev.miau.editor.model.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.model.edits.ThingEdits;
import dev.miau.editor.model.workspace.TestWorkspace;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.testing.Boards;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The editor's searches, with no window and no timeouts. */
class SearchServicesTest {
    private final TestWorkspace workspace = new TestWorkspace();
    private final Workspace work = workspace.work();
    private final SearchServices searches =
            SearchServices.create(work.document(), work.playtest(), work.checks(), work.workers(), false);

    @AfterEach
    void close() {
        workspace.close();
    }

    @Test
    void anEditDropsWhatWasKnownOfTheShortestWin() {
        searches.setAutomatic(true);
        workspace.open(Recording.keep(Fixture.of(Worlds.BYPASS), Route.parse("DRRU")));
        assertThat(grade()).isEqualTo(SolvabilityBadge.Grade.SHORTCUT);
        work.document()
                .edit("Erase", now -> ThingEdits.erase(now, thing -> thing.id().equals("flag-1")));
        assertThat(grade()).isEqualTo(SolvabilityBadge.Grade.OPEN);
        workspace.settle();
        assertThat(grade()).isEqualTo(SolvabilityBadge.Grade.UNSOLVABLE);
    }

    @Test
    void findShortcutsListsAWinThatSkipsTheCrumble() {
        workspace.open(Recording.keep(Fixture.of(Worlds.BYPASS), Route.parse("RR")));
        searches.solverSession().findShortcuts();
        workspace.settle();
        assertThat(searches.solverSession().report().findings())
                .filteredOn(FoundWin::shortcut)
                .map(win -> win.route().toString())
                .containsExactly("DRRU");
    }

    @Test
    void aSearchGivesWayWhenMemoryRunsShort() {
        workspace.open(Fixture.of(Worlds.VAST));
        searches.solverSession().solve();
        work.document().memory().ranShort().fire();
        assertThat(searches.solverSession().isRunning()).isFalse();
        assertThat(searches.solverSession().report().summary()).contains("memory ran short");
    }

    @Test
    void theMoveThatSpoilsALevelIsFoundAndHintsStopThere() {
        searches.setAutomatic(true);
        workspace.open(Fixture.of(Boards.level("CAT IS YOU . . / FLAG IS . WIN . / . . . . cat / flag")));
        work.playtest().load(Route.parse("LUDD"), 1);
        searches.hints().ask();
        workspace.settle();
        assertThat(searches.deadEndFinder().deadEnd()).contains(new DeadEndFinder.DeadEnd(2, true));
        assertThat(searches.hints().hint().orElseThrow().move()).isNotNull();
        work.playtest().seek(2);
        searches.hints().ask();
        workspace.settle();
        assertThat(searches.hints().hint().orElseThrow().move()).isNull();
    }

    private SolvabilityBadge.Grade grade() {
        return searches.shortestWins().at(0).orElseThrow().grade();
    }
}
