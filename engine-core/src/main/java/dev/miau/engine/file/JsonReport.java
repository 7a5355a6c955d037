package dev.miau.engine.file;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.miau.engine.check.Verdict;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Route;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Replay;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import dev.miau.engine.repair.Repairs;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.solve.Audit;
import dev.miau.engine.solve.ClaimResult;
import dev.miau.engine.solve.PossibleRules;
import dev.miau.engine.solve.Solution;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes what the commands print with {@code --json}: one array, with an entry for each call. Entries are streamed, so
 * a long route takes no more memory than a short one. Failures to write are thrown as {@link UncheckedIOException}.
 */
public final class JsonReport implements AutoCloseable {

    private final JsonGenerator out;

    private interface Writing {
        void run() throws IOException;
    }

    /** Starts the array. */
    public JsonReport(Writer writer) {
        try {
            out = JsonOutput.laidOut(JsonSyntax.FACTORY.createGenerator(writer), "\n");
            out.writeStartArray();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Adds an entry of {@code miau rules}. */
    public void rules(String level, Ledger ledger) {
        rules(level, ledger, new JsonObject());
    }

    /** Adds an entry of {@code miau rules --possible}. */
    public void rules(String level, Ledger ledger, PossibleRules possible) {
        rules(
                level,
                ledger,
                new JsonObject()
                        .put(
                                "possible",
                                new JsonObject()
                                        .put("complete", possible.limit().isEmpty())
                                        .put("forms", routes(possible.forms()))
                                        .put("breaks", routes(possible.breaks()))
                                        .put(
                                                "pinned",
                                                ledger.rules().stream()
                                                        .filter(possible::isPinned)
                                                        .map(Rule::toString))));
    }

    /** Adds the entry of {@code miau rules --possible} for a level that cannot be played. */
    public void rules(String level, Ledger ledger, String error) {
        rules(level, ledger, new JsonObject().put("error", error));
    }

    private static JsonObject routes(Map<Rule, Route> byRule) {
        JsonObject json = new JsonObject();
        byRule.forEach((rule, route) -> json.put(rule.toString(), route.toString()));
        return json;
    }

    private void rules(String level, Ledger ledger, JsonObject more) {
        LedgerJson json = new LedgerJson(ledger);
        write(() -> {
            out.writeStartObject();
            out.writeStringField("level", level);
            out.writeFieldName("rules");
            add(json.rules());
            out.writeFieldName("sentences");
            add(json.sentences());
            for (Map.Entry<String, @Nullable Object> member : more.members().entrySet()) {
                out.writeFieldName(member.getKey());
                JsonOutput.write(member.getValue(), out);
            }
            endEntry(json);
        });
    }

    /**
     * Plays a route, and adds an entry of {@code miau play}.
     *
     * @throws IllegalArgumentException with nothing written, if {@link State#start} refuses the level
     */
    public void play(String id, Level level, Route route) {
        // A refusal must come before the entry is begun, or the next one would land inside it.
        State.start(level);
        write(() -> {
            out.writeStartObject();
            out.writeStringField("level", id);
            out.writeArrayFieldStart("moves");
            Replay replay = Replay.of(level, route, turn -> add(move(turn)));
            out.writeEndArray();
            out.writeFieldName("observations");
            add(replay.observations().stream().map(WorldWriter::observation));
            out.writeFieldName("final");
            LedgerJson json = new LedgerJson(replay.end().ledger());
            add(state(replay.end()).put("rules", json.rules()));
            endEntry(json);
        });
    }

    /** Adds an entry of {@code miau verify}. */
    public void verdict(String file, String level, Verdict verdict) {
        add(new JsonObject()
                .put("file", file)
                .put("level", level)
                .put("ok", verdict.ok())
                .put(
                        "problems",
                        verdict.problems().stream()
                                .map(problem -> new JsonObject()
                                        .put("severity", problem.isError() ? "error" : "warning")
                                        .put("message", problem.message()))));
    }

    /** Adds an entry of {@code miau solve}. */
    public void solution(String level, Solution solution) {
        JsonObject entry = entry(level)
                .put("result", solution.result().toString())
                .put("route", letters(solution.route()))
                .put("shortest", solution.isShortest())
                .put("states", solution.states())
                .put("millis", solution.time().plusNanos(500_000).toMillis());
        solution.limit().ifPresent(limit -> entry.put("limit", limit.toString()).put("ruledOut", solution.ruledOut()));
        add(entry);
    }

    /** Adds an entry of {@code miau audit}. */
    public void audit(String level, Audit audit) {
        JsonObject skips = new JsonObject();
        audit.withoutCrumbling().ifPresent(route -> skips.put("frail", route.toString()));
        JsonObject entry = entry(level)
                .put("complete", audit.limit().isEmpty())
                .put("shorter", letters(audit.shorter()))
                .put("skipsMechanic", skips)
                .put("intent", audit.claims().stream().map(JsonReport::answer))
                .putIfPresent("unwinnable", audit.claimsHoldVacuously() ? true : null);
        audit.ways()
                .ifPresent(ways -> entry.put(
                        "ways",
                        ways.stream()
                                .map(way -> new JsonObject()
                                        .put("you", way.you())
                                        .put("win", way.win())
                                        .put("route", way.route().toString()))));
        add(entry);
    }

    /** Adds an entry of {@code miau repair}. */
    public void repairs(Fixture fixture, Repairs repairs) {
        Repairs.Tried tried = repairs.tried();
        add(entry(fixture.id())
                .put("needed", repairs.need() == Repairs.Need.UNKNOWN ? null : repairs.need() != Repairs.Need.NONE)
                .put("complete", repairs.limit().isEmpty())
                .put(
                        "tried",
                        new JsonObject()
                                .put("singles", tried.singles())
                                .put("pairs", tried.pairs())
                                .put("searched", tried.searched()))
                .put(
                        "repairs",
                        repairs.found().stream()
                                .map(repair -> new JsonObject()
                                        .put("edit", repair.edit().toString())
                                        .put("proven", repair.proven())
                                        .put(
                                                "fixture",
                                                WorldWriter.fixture(
                                                        repair.edit().applyTo(fixture))))));
    }

    /** Adds the entry of a level that was written to a file. */
    public void written(String level, String file) {
        add(entry(level).put("file", file));
    }

    /** Adds the entry of a level that the command could not handle. */
    public void error(String level, String message) {
        add(entry(level).put("error", message));
    }

    /** Ends the array, and flushes the writer, which stays open. */
    @Override
    public void close() {
        write(() -> {
            out.writeEndArray();
            out.writeRaw('\n');
            out.close();
        });
    }

    private void endEntry(LedgerJson written) throws IOException {
        if (written.hasCut()) {
            out.writeBooleanField("cut", true);
        }
        out.writeEndObject();
    }

    private void add(Object value) {
        write(() -> JsonOutput.write(value, out));
    }

    private static void write(Writing writing) {
        try {
            writing.run();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static @Nullable String letters(Optional<Route> route) {
        return route.map(Route::toString).orElse(null);
    }

    private static JsonObject answer(ClaimResult result) {
        ClaimResult.Answer answer = result.answer();
        boolean settled = answer == ClaimResult.Answer.HOLDS || answer == ClaimResult.Answer.REFUTED;
        return new JsonObject()
                .put("holds", settled ? answer == ClaimResult.Answer.HOLDS : null)
                .put("route", letters(result.route()))
                .putIfPresent("shortest", result.route().isPresent() ? result.isShortest() : null)
                .putIfPresent(
                        "error",
                        answer == ClaimResult.Answer.INVALID
                                ? result.claim()
                                        .fault()
                                        .orElse("past the limit of " + Limits.CLAIMS + " claims a level")
                                : null);
    }

    private static JsonObject entry(String level) {
        return new JsonObject().put("level", level);
    }

    private static JsonObject move(Turn turn) {
        Stream<JsonObject> moved = turn.events().stream()
                .filter(Event.Moved.class::isInstance)
                .map(Event.Moved.class::cast)
                .map(event -> new JsonObject()
                        .put("type", "moved")
                        .put("id", event.id())
                        .put("from", LedgerJson.pair(event.from()))
                        .put("to", LedgerJson.pair(event.to())));
        return new JsonObject()
                .put("move", String.valueOf(turn.move().letter()))
                .put("accepted", turn.accepted())
                .put("events", Stream.concat(moved, turn.pinnedEvents().stream().map(WorldWriter::event)));
    }

    private static JsonObject state(State state) {
        return new JsonObject()
                .put("status", state.status().toString())
                .put("turn", state.turn())
                .put("objects", state.things().stream().map(WorldWriter::thing));
    }
}
