package dev.miau.editor.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.miau.editor.model.analysis.DeadEndSearch;
import dev.miau.editor.model.analysis.DeadEndSearch.Outlook;
import dev.miau.editor.model.analysis.Finding;
import dev.miau.editor.model.records.LevelPlays;
import dev.miau.editor.model.records.PlayedAttempt;
import dev.miau.editor.model.records.TesterPlay;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Route;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A level's entry in the JSON of {@code miau playtests}. */
final class PlaytestsJson {
    private PlaytestsJson() {}

    static ObjectNode of(LevelPlays level, Map<Route, Outlook> outlooks) {
        ObjectNode entry = JsonNodeFactory.instance
                .objectNode()
                .put("level", level.fixture().id())
                .put("players", level.players().size())
                .put("winners", level.winners().size());
        ArrayNode findings = entry.putArray("findings");
        for (Finding finding : level.judged().findings()) {
            ObjectNode found = findings.addObject()
                    .put("message", finding.title())
                    .put("route", finding.route().toString());
            level.whoPlayed(finding.route()).forEach(found.putArray("testers")::add);
        }
        ArrayNode testers = entry.putArray("testers");
        for (TesterPlay tester : level.testers()) {
            ObjectNode play = testers.addObject()
                    .put("tester", tester.tester())
                    .put("olderLayout", tester.older())
                    .put("won", tester.firstWin().isPresent())
                    .put("millis", tester.millis())
                    .put("comment", tester.comment());
            play.putNull("gaveUpAt");
            tester.gaveUp().ifPresent(last -> put(play.putObject("gaveUpAt"), last.lastCell()));
            ArrayNode attempts = play.putArray("attempts");
            tester.attempts()
                    .forEach(attempt -> attempt(
                            attempts.addObject(), attempt, tester.older() ? null : outlooks.get(attempt.route())));
        }
        ArrayNode heat = entry.putArray("heat");
        level.heat().forEach((cell, steps) -> put(heat.addObject(), cell).put("steps", steps));
        return entry;
    }

    private static void attempt(ObjectNode entry, PlayedAttempt attempt, @Nullable Outlook outlook) {
        entry.put("route", attempt.route().toString())
                .put("status", attempt.status().toString())
                .put("undos", attempt.undos())
                .put("millis", attempt.millis());
        if (attempt.wins() || outlook == DeadEndSearch.Plain.WINNABLE) {
            entry.put("winnable", true);
        } else if (outlook == null || outlook == DeadEndSearch.Plain.UNKNOWN) {
            entry.putNull("winnable");
        } else {
            entry.put("winnable", false);
        }
        entry.putNull("deadEnd");
        if (outlook instanceof DeadEndSearch.DeadEnd end) {
            put(
                    entry.putObject("deadEnd").put("move", end.turn()).put("first", end.first()),
                    attempt.path().get(end.turn()));
        }
    }

    private static ObjectNode put(ObjectNode entry, Cell cell) {
        return entry.put("x", cell.x()).put("y", cell.y());
    }
}
