package dev.miau.editor.model.records;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.records.PlaytestRecord;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.State;
import dev.miau.player.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * An attempt, replayed on the level as it is now.
 *
 * @param number its place among the tester's attempts at the level, from 1
 * @param route the moves that stand at its end: none that was rejected or undone
 * @param status how the game then stands
 * @param undos how many moves were taken back
 * @param millis how long the tester took
 * @param path where YOU stood at the start, and where each of those moves took it: of several, the first that moved
 */
public record PlayedAttempt(int number, Route route, Status status, int undos, long millis, List<Cell> path) {
    /** Replays the keys, and tells of each cell that a YOU steps into, also by a move that is undone later. */
    static PlayedAttempt of(int number, PlaytestRecord.Attempt attempt, State start, Consumer<Cell> walked) {
        Game game = new Game(start);
        List<Cell> path = new ArrayList<>(List.of(firstYou(start)));
        int undos = 0;
        for (int at = 0; at < attempt.keys().length(); at++) {
            char key = attempt.keys().charAt(at);
            Workers.checkCancelled();
            List<Cell> steps = game.press(key).stream()
                    .flatMap(turn -> turn.events().stream())
                    .filter(event -> event instanceof Event.Moved
                            && event.cause().things().isEmpty())
                    .map(event -> ((Event.Moved) event).to())
                    .distinct()
                    .toList();
            steps.forEach(walked);
            if (!steps.isEmpty()) {
                path.add(steps.get(0));
            } else if (game.state().turn() < path.size() - 1) {
                path.remove(path.size() - 1);
                undos++;
            }
        }
        return new PlayedAttempt(
                number, game.route(), game.state().status(), undos, attempt.millis(), List.copyOf(path));
    }

    public boolean wins() {
        return status == Status.WON;
    }

    public Cell lastCell() {
        return path.get(route.length());
    }

    private static Cell firstYou(State state) {
        return state.things().stream()
                .filter(thing -> !thing.isWord() && state.ledger().holds(thing.name(), Property.YOU))
                .map(Thing::cell)
                .findFirst()
                .orElse(new Cell(0, 0));
    }
}
