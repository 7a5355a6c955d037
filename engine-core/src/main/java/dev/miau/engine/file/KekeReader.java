package dev.miau.engine.file;

import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Prose;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Reads a level set of the Keke AI Competition: {@code {"levels": [{id, name, author, ascii, solution}]}}. */
final class KekeReader {
    private static final List<String> LACKING = List.of("MOVE", "HOT", "MELT");

    private final Map<String, Integer> uses = new HashMap<>();
    private final ImportBudget budget = new ImportBudget();
    private final Map<String, Refusal> leftOut = new LinkedHashMap<>();
    private int number;

    /** Returns why each level that {@link #read} left out could not be read, by the id that it would have had. */
    Map<String, Refusal> leftOut() {
        return leftOut;
    }

    List<Converted> read(Node top) {
        Node levels = top.isObject() ? new Fields(top).peek("levels") : null;
        if (levels == null) {
            throw top.refuse(
                    WorldReader.looksLikeWorld(top)
                            ? "this is a world already, and opens without an import"
                            : "this is JSON, but no Keke level set. A set is {\"levels\": [ ... ]}");
        }
        List<Optional<Converted>> converted = levels.list(Limits.LEVELS, "levels a world", this::named);
        if (converted.isEmpty()) {
            throw levels.refuse("the set has no levels");
        }
        return converted.stream().flatMap(Optional::stream).toList();
    }

    private Optional<Converted> named(Node node) {
        number++;
        String id = null;
        Converted converted;
        try {
            Fields fields = new Fields(node);
            String given = text(fields, "id");
            String wanted = "keke-" + (given.isEmpty() ? String.valueOf(number) : given);
            id = freeId(wanted);
            converted = convert(fields, id, wanted);
        } catch (Refusal refusal) {
            leftOut.put(
                    id != null ? id : freeId("keke-" + number),
                    refusal.inLevel(id != null ? Node.shorten(id) : "number " + number));
            return Optional.empty();
        }
        if (!budget.allows(converted.fixture().level())) {
            throw node.refuse(ImportBudget.SPENT).inLevel(Node.shorten(id));
        }
        return Optional.of(converted);
    }

    private Converted convert(Fields fields, String id, String wantedId) {
        List<String> remarks = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        if (!id.equals(wantedId)) {
            remarks.add("an earlier level has the id " + Node.shorten(wantedId));
        }
        Level level = KekeBoard.read(fields.required("ascii"), id);
        String name = text(fields, "name");
        Fixture fixture = Fixture.of(level).withTitle(name.isEmpty() ? id : name);
        String author = text(fields, "author");
        if (!author.isEmpty()) {
            notes.add("Author: " + author);
        }
        String solution = Objects.requireNonNullElse(fields.optional("solution", Node::typedRoute), "")
                .strip();
        if (!solution.isEmpty()) {
            Optional<Route> route = winningPart(level, moves(fields.required("solution")));
            if (route.isPresent()) {
                fixture = Recording.keep(fixture, route.get());
            } else {
                remarks.add("its solution does not win under our rules, so it is a draft");
                notes.add("Solution in Keke, which does not win here: " + solution);
            }
        }
        List<String> lacking = LACKING.stream()
                .filter(word ->
                        level.things().stream().anyMatch(thing -> thing.name().equals(word)))
                .toList();
        if (!lacking.isEmpty()) {
            remarks.add("it uses " + String.join(" and ", lacking)
                    + (lacking.size() == 1 ? ", which is a plain noun here" : ", which are plain nouns here"));
        }
        Prose prose = new Prose(null, notes.isEmpty() ? null : String.join("\n", notes), null);
        return new Converted(fixture.withProse(prose), remarks);
    }

    private String freeId(String wanted) {
        String id = wanted;
        while (uses.putIfAbsent(id, 1) != null) {
            id = wanted + "-" + uses.merge(wanted, 1, Integer::sum);
        }
        return id;
    }

    private static String text(Fields fields, String key) {
        return Objects.requireNonNullElse(fields.optional(key, Node::string), "")
                .strip();
    }

    /** Returns a solution without its waits, which our game lacks. */
    private static Route moves(Node solution) {
        String letters = Route.tidy(solution.string()).replace("s", "").replace("S", "");
        if (letters.length() > Limits.MOVES) {
            throw solution.refuse(
                    String.format(Locale.ROOT, "solution is past the limit of %,d moves a route", Limits.MOVES));
        }
        try {
            return Route.parse(letters);
        } catch (IllegalArgumentException badLetter) {
            throw solution.mustBe("made of the letters u, d, l, r and s");
        }
    }

    /** Returns the moves that are accepted up to the win, if there is one. */
    private static Optional<Route> winningPart(Level level, Route solution) {
        List<Move> accepted = new ArrayList<>();
        State state = State.start(level);
        for (Move move : solution.moves()) {
            Turn turn = state.play(move);
            if (turn.accepted()) {
                accepted.add(move);
                state = turn.after();
            }
        }
        return state.status() == Status.WON ? Optional.of(new Route(accepted)) : Optional.empty();
    }
}
