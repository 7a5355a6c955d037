package dev.miau.editor.cli;

import dev.miau.editor.persistence.Arguments;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.RepairText;
import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Problem;
import dev.miau.engine.file.JsonReport;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import dev.miau.engine.repair.Repair;
import dev.miau.engine.repair.Repairs;
import dev.miau.engine.repair.Trials;
import dev.miau.engine.solve.Solver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "repair",
        description = "List small edits after which expectedRoute still wins and the audit finds nothing.")
final class RepairCommand extends SearchCommand<Repairs> {
    @Option(
            names = "--apply",
            paramLabel = "N",
            description = "Write the world with the Nth repair made. It needs --level and -o.")
    private @Nullable Integer apply;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "The file that --apply writes, which may be FILE. - is standard output.")
    private @Nullable Path output;

    private List<Repair> found = List.of();

    @Override
    public Integer call() throws UnreadableException, IOException {
        if (apply == null) {
            if (output != null) {
                throw new UsageException("-o needs --apply N, to say which repair to write");
            }
            return searchAll(read(file).world());
        }
        if (apply < 1 || level == null || output == null) {
            throw new UsageException(apply < 1 ? "--apply counts from 1" : "--apply needs --level and -o");
        }
        if (json && Arguments.isStandardOutput(output)) {
            throw new UsageException("--json and -o - would both write to standard output");
        }
        return apply(apply, output, read(file));
    }

    @Override
    boolean storesResults() {
        return apply != null;
    }

    @Override
    Repairs search(Solver solver, Fixture fixture) {
        try (ProgressLine line = new ProgressLine(terminal(), fixture)) {
            return new Trials(fixture, solver).repair(soFar -> line.tell(RepairText.tried(soFar.tried())));
        }
    }

    @Override
    int tell(Fixture fixture, Repairs repairs, @Nullable JsonReport report) {
        found = repairs.found();
        if (report != null) {
            report.repairs(fixture, repairs);
            if (repairs.need() == Repairs.Need.ROUTE) {
                terminal().warn(place(file, fixture) + RepairText.whyNone(repairs, fixture));
            }
        } else {
            describe(fixture, repairs)
                    .forEach(
                            output != null && Arguments.isStandardOutput(output)
                                    ? terminal()::warn
                                    : terminal()::print);
        }
        found.stream()
                .limit(1)
                .map(repair -> repair.edit().applyTo(fixture))
                .flatMap(fixed -> new Checker(World.of(List.of(fixed))).verify(fixed).problems().stream())
                .filter(Problem::isError)
                .forEach(error -> terminal().warn(place(file, fixture) + "repair 1 leaves this " + error));
        boolean needed = repairs.need() == Repairs.Need.REPAIR || repairs.need() == Repairs.Need.ROUTE;
        return ExitStatus.of(needed && found.isEmpty(), repairs.limit().isPresent());
    }

    private static List<String> describe(Fixture fixture, Repairs repairs) {
        List<String> lines = new ArrayList<>();
        List<Repair> found = repairs.found();
        lines.add(fixture.id() + ": "
                + (found.isEmpty()
                        ? RepairText.whyNone(repairs, fixture)
                        : Phrases.count(found.size(), "repair") + " for "
                                + RepairText.shortcut(repairs.shortcuts().get(0))));
        for (int i = 0; i < found.size(); i++) {
            lines.add("  " + (i + 1) + ". " + found.get(i).edit()
                    + (found.get(i).proven() ? ": proven" : ": NOT PROVEN, but the known shortcuts are closed"));
        }
        repairs.limit().ifPresent(limit -> lines.add(SearchOptions.notComplete(limit)));
        return lines;
    }

    private int apply(int number, Path out, WorldFile source) throws IOException {
        List<Fixture> named = chosen(source.world(), file);
        if (named.size() > 1) {
            throw new UsageException(
                    name(file) + ": " + named.size() + " levels have the id " + level + ". Give each its own first");
        }
        int status = searchAll(source.world());
        if (found.isEmpty()) {
            terminal().warn("Nothing was written.");
            return status;
        }
        if (number > found.size()) {
            throw new UsageException(
                    "there is no repair " + number + ": the last is " + found.size() + ". Nothing was written");
        }
        Repair repair = found.get(number - 1);
        World world = source.world()
                .withFixtures(source.world().fixtures().stream()
                        .map(fixture ->
                                fixture.equals(named.get(0)) ? repair.edit().applyTo(fixture) : fixture)
                        .toList());
        if (source.hasComments()) {
            terminal().warn(name(file) + ": its comments are not written");
        }
        if (Arguments.isStandardOutput(out)) {
            terminal().write(WorldFile.format(world));
        } else {
            WorldFile.write(world, out);
            terminal().warn("Wrote " + Arguments.name(out) + ": " + repair.edit());
        }
        return ExitStatus.of(false, !repair.proven());
    }
}
