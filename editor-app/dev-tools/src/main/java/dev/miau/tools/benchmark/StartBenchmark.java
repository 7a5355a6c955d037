package dev.miau.tools.benchmark;

import dev.miau.tools.benchmark.StartProbe.Milestone;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Times the editor and a bare JavaFX window, in turn, from starting Java until it is on the screen. It needs a display. */
public final class StartBenchmark {
    private static final int RUNS = 9;

    private record Row(String name, Milestone awaited, List<String> options, long[] millis) {
        Row(String name, Milestone awaited, String... options) {
            this(name, awaited, List.of(options), new long[RUNS]);
        }

        long median() {
            return Arrays.stream(millis).sorted().toArray()[RUNS / 2];
        }
    }

    private StartBenchmark() {}

    public static void main(String[] args) throws Exception {
        String jar = System.getProperty("jar");
        String path = jar
                + File.pathSeparator
                + Path.of(StartProbe.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI());
        Path folder = Files.createTempDirectory("miau-benchmark");
        Path classes = folder.resolve("classes.txt");
        String archive = "-XX:SharedArchiveFile=" + folder.resolve("miau.jsa");
        StartProbe.time(Milestone.ALL_PANELS, List.of("-cp", path, "-XX:DumpLoadedClassList=" + classes));
        StartProbe.java(List.of("-cp", jar, "-Xshare:dump", "-XX:SharedClassListFile=" + classes, archive))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        List<Row> rows = List.of(
                new Row("a bare window", Milestone.BARE_WINDOW, "-cp", path),
                new Row("the editor's window", Milestone.EDITOR_WINDOW, "-cp", path),
                new Row("input", Milestone.BOARD_READY, "-cp", path),
                new Row("all panels", Milestone.ALL_PANELS, "-cp", path),
                new Row("input, with a class-data archive", Milestone.BOARD_READY, "-cp", path, archive),
                new Row("all panels, with the archive", Milestone.ALL_PANELS, "-cp", path, archive));
        for (int run = 0; run < RUNS; run++) {
            for (Row row : rows) {
                row.millis()[run] = StartProbe.time(row.awaited(), row.options());
            }
        }
        for (Row row : rows) {
            double ratio = (double) row.median() / rows.get(0).median();
            System.out.printf(Locale.ROOT, "start to %s: %d ms, %.2f times%n", row.name(), row.median(), ratio);
        }
    }
}
