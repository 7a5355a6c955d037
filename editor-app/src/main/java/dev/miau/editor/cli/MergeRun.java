package dev.miau.editor.cli;

import dev.miau.editor.compare.UnmergeableException;
import dev.miau.editor.compare.WorldMerge;
import dev.miau.editor.persistence.Arguments;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.file.AtomicFiles;
import dev.miau.engine.file.WorldFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Merges three files into a fourth, and says what came of it. */
record MergeRun(WorldFile base, WorldFile ours, WorldFile theirs) {
    /** Returns the exit status. Nothing is written unless all of it can be. */
    int into(Path out, String name, Terminal terminal, boolean json) throws IOException {
        WorldMerge merge;
        try {
            merge = WorldMerge.of(base, ours, theirs);
        } catch (UnmergeableException refused) {
            throw new UsageException(name + " was not written: " + refused.getMessage());
        }
        byte[] bytes = ours.merged(merge.world(), base, theirs);
        if (Arguments.isStandardOutput(out)) {
            terminal.write(bytes);
        } else {
            AtomicFiles.write(out, bytes);
        }
        for (WorldMerge.Report report : merge.reports()) {
            String place = name + ": level " + report.level() + ": ";
            report.conflicts().forEach(conflict -> terminal.warn(place + "CONFLICT: " + conflict));
            report.remarks().forEach(remark -> terminal.warn(place + remark));
            if ((ours.hasComments() || theirs.hasComments())
                    && (report.origin() == WorldMerge.Origin.BOTH
                            || !report.conflicts().isEmpty())) {
                terminal.warn(place + "any comments in it are not written");
            }
        }
        terminal.warn("Merged " + Phrases.count(merge.world().fixtures().size(), "level") + " into " + name
                + (merge.conflicts() == 0
                        ? ""
                        : ", with " + Phrases.count(merge.conflicts(), "conflict")
                                + ". Open it in the editor, and settle each under Problems"));
        if (json) {
            JsonEntries.print(terminal, merge.reports().stream().map(MergeRun::entry));
        }
        return ExitStatus.of(merge.conflicts() > 0, false);
    }

    private static Map<String, Object> entry(WorldMerge.Report report) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("level", report.level());
        entry.put("from", report.origin().name().toLowerCase(Locale.ROOT));
        entry.put("conflicts", report.conflicts());
        entry.put("remarks", report.remarks());
        return entry;
    }
}
