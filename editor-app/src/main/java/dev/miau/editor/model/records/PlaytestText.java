package dev.miau.editor.model.records;

import dev.miau.editor.model.analysis.DeadEndSearch.DeadEnd;
import dev.miau.editor.model.analysis.DeadEndSearch.Outlook;
import dev.miau.editor.model.analysis.DeadEndSearch.Plain;
import dev.miau.editor.model.analysis.Finding;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.solve.Audit;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Puts what testers did into words, for the window and the command alike. */
public final class PlaytestText {
    private PlaytestText() {}

    /** Returns "8 s", "2 min 5 s" or "1 h 3 min". */
    public static String time(long millis) {
        long seconds = Math.round(millis / 1000.0);
        return seconds < 60
                ? seconds + " s"
                : seconds < 3600
                        ? seconds / 60 + " min " + seconds % 60 + " s"
                        : seconds / 3600 + " h " + seconds / 60 % 60 + " min";
    }

    /** Returns "2 of 3 won". */
    public static String tally(LevelPlays level) {
        if (level.players().isEmpty()) {
            return level.testers().stream().anyMatch(TesterPlay::older)
                    ? "played only on an older layout"
                    : "nobody made a move";
        }
        return Phrases.number(level.winners().size()) + " of "
                + Phrases.number(level.players().size()) + " won";
    }

    /** Returns the tally, with the best win and the middle time to a first win. */
    public static String of(LevelPlays level) {
        List<TesterPlay> winners = level.winners();
        if (winners.isEmpty()) {
            return tally(level);
        }
        int best = winners.stream()
                .mapToInt(tester -> tester.bestWin().orElseThrow().route().length())
                .min()
                .orElseThrow();
        long[] times = winners.stream().mapToLong(TesterPlay::millis).sorted().toArray();
        OptionalInt expected = Audit.movesToBeat(level.fixture());
        return tally(level) + ", at best in " + Phrases.count(best, "move")
                + (expected.isPresent() ? " (expectedRoute has " + Phrases.number(expected.getAsInt()) + ")" : "")
                + (times.length > 1 ? ", after a median of " : ", after ")
                + time((times[times.length / 2] + times[(times.length - 1) / 2]) / 2);
    }

    public static String of(TesterPlay tester) {
        if (tester.older()) {
            return "played an older layout; the attempts are replayed on the level as it is now";
        }
        if (tester.attempts().isEmpty()) {
            return "made no move in " + time(tester.millis());
        }
        return tester.firstWin()
                .map(win -> "won in " + Phrases.count(win.route().length(), "move") + " at attempt "
                        + Phrases.number(win.number()) + ", after " + time(tester.millis()))
                .orElseGet(() -> "gave up at " + tester.gaveUp().orElseThrow().lastCell() + " after "
                        + Phrases.count(tester.attempts().size(), "attempt") + " and " + time(tester.millis()));
    }

    public static String of(TesterPlay tester, PlayedAttempt attempt, @Nullable Outlook outlook) {
        if (tester.older()) {
            return attempt.wins()
                    ? "wins now, in " + Phrases.count(attempt.route().length(), "move")
                    : "does not win now";
        }
        String ending = switch (attempt.status()) {
            case WON -> "won in ";
            case LOST -> "lost after ";
            case PLAYING -> attempt.number() < tester.attempts().size() ? "restarted after " : "left after ";
        };
        return ending + Phrases.count(attempt.route().length(), "move")
                + (attempt.undos() == 0 ? "" : ", " + Phrases.count(attempt.undos(), "undo")) + ", "
                + time(attempt.millis()) + (outlook == null ? "" : "; " + of(outlook));
    }

    /** Returns who won by a finding's route, and in how many moves. */
    public static String who(LevelPlays level, Finding finding) {
        return Phrases.list(level.whoPlayed(finding.route())) + " won in "
                + Phrases.count(finding.route().length(), "move");
    }

    private static String of(Outlook outlook) {
        if (outlook instanceof DeadEnd end) {
            return "cannot be won after move " + Phrases.number(end.turn()) + (end.first() ? "" : ", or sooner");
        }
        return switch ((Plain) outlook) {
            case WINNABLE -> "could still be won";
            case NEVER_WINNABLE -> "the level cannot be won at all";
            case UNKNOWN -> "not known if it could still be won";
        };
    }
}
