package dev.miau.editor.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.miau.editor.model.analysis.CheckSummary;
import dev.miau.editor.model.query.Dependency;
import dev.miau.editor.model.query.LevelProfile;
import dev.miau.editor.model.query.LevelQuery;
import dev.miau.editor.model.query.QueryException;
import dev.miau.editor.persistence.Arguments;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.check.Checker;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "list",
        description = "List levels with their size, words, route and state.",
        footer = {
            "",
            "A level must match every term of the query:",
            "  SINK   beach   \"two tides\"      a word or noun; text in an id, title or notes",
            "  ROCK IS PUSH   * IS SINK        a rule, at the start or along a stored route",
            "  id: title: notes: word: noun: rule:    only there",
            "  state:     holds, draft, changed, breaks, error, ok, failed",
            "  depends:   stack, competing-transforms, x-is-x, push-with-stop,",
            "             defeat-with-win",
            "  SINK OR DEFEAT   NOT SINK       either; without"
        })
final class ListCommand extends WorldsCommand {
    private static final int WIDEST_COLUMN = 32;

    @Option(names = "--where", paramLabel = "QUERY", description = "Only the levels that match this query.")
    private String where = "";

    private int levels;
    private int listed;

    @Override
    public Integer call() throws IOException {
        LevelQuery query;
        try {
            query = LevelQuery.parse(where);
        } catch (QueryException mistake) {
            throw new UsageException("--where: " + mistake.getMessage());
        }
        try (JsonEntries report = json ? new JsonEntries(terminal().out()) : null) {
            forEachWorld((file, world) -> list(file, world, query, report));
        }
        sumUp(levels, (where.isBlank() ? "" : Phrases.number(listed) + " of ") + Phrases.count(levels, "level"));
        return metUnreadable() ? ExitStatus.BAD_INPUT : ExitStatus.OK;
    }

    private void list(Path file, World world, LevelQuery query, @Nullable JsonEntries report) throws IOException {
        Checker checker = new Checker(world);
        List<CheckSummary> found = new ArrayList<>();
        for (Fixture fixture : matching(world)) {
            levels++;
            CheckSummary check = CheckSummary.of(checker, fixture);
            if (query.matches(fixture, check.profile())) {
                listed++;
                if (report != null) {
                    report.add(entry(file, fixture, check.profile()));
                } else {
                    found.add(check);
                }
            }
        }
        if (!found.isEmpty()) {
            terminal().print(name(file));
            print(found);
        }
    }

    private static ObjectNode entry(Path file, Fixture fixture, LevelProfile profile) {
        ObjectNode entry = JsonNodeFactory.instance
                .objectNode()
                .put("file", Arguments.name(file))
                .put("level", fixture.id())
                .put(
                        "title",
                        fixture.title() != null
                                ? fixture.title()
                                : fixture.level().title())
                .put("width", fixture.level().width())
                .put("height", fixture.level().height());
        profile.words().forEach(entry.putArray("words")::add);
        entry.put("route", fixture.expected().route())
                .put("state", profile.state().id());
        profile.dependencies().keySet().stream().map(Dependency::id).forEach(entry.putArray("depends")::add);
        return entry;
    }

    private void print(List<CheckSummary> found) {
        List<List<String>> rows = found.stream().map(this::cells).toList();
        int[] widths = new int[rows.get(0).size()];
        rows.forEach(row -> Arrays.setAll(
                widths,
                column -> Math.max(
                        widths[column], Math.min(WIDEST_COLUMN, row.get(column).length()))));
        for (int place = 0; place < rows.size(); place++) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String cell = rows.get(place).get(column);
                if (widths[column] > 0) {
                    line.append("  ").append(cell).append(" ".repeat(Math.max(0, widths[column] - cell.length())));
                }
            }
            terminal().print(line.toString().stripTrailing());
            found.get(place)
                    .profile()
                    .dependencies()
                    .forEach((dependency, seen) -> terminal().print("      " + dependency.id() + ": " + seen));
        }
    }

    private List<String> cells(CheckSummary check) {
        Fixture fixture = check.fixture();
        String route = fixture.expected().route();
        String name = Phrases.name(fixture);
        return Stream.of(
                        fixture.id(),
                        name.equals(fixture.id()) ? "" : name,
                        fixture.level().width() + "x" + fixture.level().height(),
                        route == null
                                ? "no route"
                                : Phrases.count(Route.tidy(route).length(), "move"),
                        check.profile().state().id(),
                        String.join(" ", check.profile().words()))
                .map(terminal()::shown)
                .toList();
    }
}
