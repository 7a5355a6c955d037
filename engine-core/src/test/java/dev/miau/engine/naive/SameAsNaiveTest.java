package dev.miau.engine.naive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Phase;
import dev.miau.engine.play.Replay;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Sentence;
import dev.miau.engine.testing.EventText;
import dev.miau.engine.testing.RandomLevels;
import dev.miau.engine.testing.Seeds;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** The engine and the naive engine agree on random boards, and those boards do reach every part of the rules. */
class SameAsNaiveTest {
    private static final int OFTEN = 50;

    private final Map<String, Integer> seen = new TreeMap<>();

    @Test
    void readingAgrees() {
        Seeds.forEach(2000, RandomLevels::wordy, (level, seed) -> {
            Ledger ledger = Ledger.of(level);
            LedgerComparison.assertSame(ledger, new NaiveReading(level.things()));
            for (Sentence sentence : ledger.sentences()) {
                count(sentence.span().axis().toString(), true);
                count("seven cells", sentence.span().length() == 7);
                count(
                        "twins",
                        sentence.readings().count() < sentence.alternatives().longValueExact());
                count("shorter reading", sentence.shorterReadings().findAny().isPresent());
            }
            count(
                    "shared rule",
                    ledger.rules().stream()
                            .anyMatch(rule -> ledger.sentences(rule).size() > 1));
        });
        assertSeenOften("horizontal", "vertical", "seven cells", "twins", "shorter reading", "shared rule");
    }

    @Test
    void playingAgrees() {
        Seeds.forEach(4000, RandomLevels::playable, (level, seed) -> compare(level, RandomLevels.route(seed, 16)));
        assertSeenOften("Moved", "RuleRemoved", "RuleAdded", "Transformed", "Handover", "Crumbled", "Sunk");
        assertSeenOften("Defeated", "Won", "playing", "won", "lost", "rejected", "stopped", "several walk");
        assertSeenOften("object pushed", "word pushed", "rule sunk", "leftover", "no leftover", "FRAIL mover");
    }

    private void compare(Level level, Route route) {
        NaiveGame naive = new NaiveGame(level);
        assertSame(State.start(level), naive);
        Replay replay = Replay.of(level, route, turn -> {
            assertThat(EventText.of(turn)).isEqualTo(naive.play(turn.move()));
            if (turn.accepted()) {
                assertSame(turn.after(), naive);
            } else {
                assertThat(turn.after()).isSameAs(turn.before());
            }
            count(turn);
        });
        assertThat(replay.observations()).isEqualTo(naive.observations);
        count(replay.end().status().toString(), true);
    }

    private static void assertSame(State state, NaiveGame naive) {
        assertThat(state.things()).isEqualTo(naive.things());
        assertThat(state.status()).isEqualTo(naive.status);
        assertThat(state.turn()).isEqualTo(naive.turn);
        LedgerComparison.assertSame(state.ledger(), naive.reading);
    }

    private void count(Turn turn) {
        int walkers = 0;
        for (Event event : turn.events()) {
            count(event.getClass().getSimpleName(), true);
            count("rule sunk", event.phase() == Phase.SETTLE);
            if (event instanceof Event.Crumbled crumbled) {
                count(crumbled.to() == null ? "no leftover" : "leftover", true);
            } else if (event instanceof Event.Moved moved) {
                boolean pushed = !moved.cause().things().isEmpty();
                count(moved.id().startsWith("word-") ? "word pushed" : "object pushed", pushed);
                walkers += pushed ? 0 : 1;
            }
        }
        count("several walk", walkers > 1);
        count("rejected", !turn.obstacles().isEmpty());
        count(
                "stopped",
                turn.obstacles().stream().anyMatch(it -> !it.cause().things().isEmpty()));
        count(
                "FRAIL mover",
                turn.observation().filter(it -> !it.frailMovers().isEmpty()).isPresent());
    }

    private void count(String what, boolean happened) {
        seen.merge(what, happened ? 1 : 0, Integer::sum);
    }

    private void assertSeenOften(String... kinds) {
        for (String kind : kinds) {
            assertThat(seen.getOrDefault(kind, 0)).as("%s in %s", kind, seen).isGreaterThan(OFTEN);
        }
    }
}
