package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Replay;
import java.util.ArrayList;
import java.util.List;

/**
 * A win that a search found.
 *
 * @param title what is special about it
 * @param route its moves
 * @param shortcut whether it gets round what the author meant
 * @param ruleChanges the rules that it forms and breaks, turn by turn, in words
 */
public record FoundWin(String title, Route route, boolean shortcut, List<String> ruleChanges) {
    private static final int MOST_CHANGES = 8;

    /** Plays the route, which may take long. */
    static FoundWin of(String title, Route route, boolean shortcut, Level level) {
        List<String> changes = new ArrayList<>();
        Replay.of(level, route, turn -> {
            Workers.checkCancelled();
            String move = "Move " + Phrases.number(turn.after().turn());
            for (Event event : turn.events()) {
                if (event instanceof Event.RuleAdded added) {
                    changes.add(move + " forms " + added.rule());
                } else if (event instanceof Event.RuleRemoved removed) {
                    changes.add(move + " breaks " + removed.rule());
                }
            }
        });
        List<String> shown = new ArrayList<>(changes.subList(0, Math.min(changes.size(), MOST_CHANGES)));
        if (changes.size() > MOST_CHANGES) {
            shown.add("and " + Phrases.count(changes.size() - MOST_CHANGES, "more change"));
        }
        return new FoundWin(title, route, shortcut, List.copyOf(shown));
    }
}
