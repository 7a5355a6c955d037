package dev.miau.tools.benchmark;

import dev.miau.editor.cli.MiauCommand;
import dev.miau.editor.cli.Terminal;
import dev.miau.editor.persistence.SampleWorld;
import dev.miau.engine.file.TextBoard;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import dev.miau.engine.rules.Ledger;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ref.Reference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Shows how time and memory grow with the input: verifying, merging and comparing many levels, and reading a row full of stacks. */
public final class ScaleBenchmark {
    private static final int RUNS = 5;

    private ScaleBenchmark() {}

    public static void main(String[] args) throws Exception {
        Path file = Files.createTempFile("miau-benchmark", ".json");
        try {
            for (int levels : new int[] {100, 1000}) {
                verify(levels, file);
                merge(levels);
            }
        } finally {
            Files.delete(file);
        }
        for (int cells : new int[] {64, 128, 256}) {
            read(cells);
        }
    }

    /** The levels are those of Tidewater in turn, with their routes and observations. */
    private static void verify(int levels, Path file) throws Exception {
        List<Fixture> samples = SampleWorld.TIDEWATER.read().fixtures();
        WorldFile.write(
                World.of(IntStream.range(0, levels)
                        .mapToObj(i -> samples.get(i % samples.size()).withId("level-" + i))
                        .toList()),
                file);
        double cold = median(0, () -> {
            String output = verifyAsCommand(file);
            if (!output.endsWith(" ok, 0 failed\n")) {
                throw new IllegalStateException(output);
            }
            return output;
        });
        double warm = median(5000 / levels, () -> runHere(0, "verify", file.toString()));
        System.out.printf(
                Locale.ROOT,
                "verify, %,d levels (%.1f MB): %.0f ms as a command, %.0f ms warm; the open world holds %.1f MB%n",
                levels,
                Files.size(file) / 1e6,
                cold,
                warm,
                held(() -> WorldFile.read(file)));
    }

    /** In every third level, each side adds a thing of its own. */
    private static void merge(int levels) throws Exception {
        List<Fixture> samples = SampleWorld.TIDEWATER.read().fixtures();
        List<Path> files = new ArrayList<>();
        for (String noun : List.of("", "STAR", "TREE", "")) {
            files.add(Files.createTempFile("miau-benchmark", ".json"));
            WorldFile.write(
                    World.of(IntStream.range(0, levels)
                            .mapToObj(i -> {
                                Fixture fixture =
                                        samples.get(i % samples.size()).withId("level-" + i);
                                List<Thing> things =
                                        new ArrayList<>(fixture.level().things());
                                if (!noun.isEmpty() && i % 3 == 0) {
                                    things.add(new Thing(
                                            noun + "-1",
                                            Thing.Kind.OBJECT,
                                            noun,
                                            things.get(0).cell()));
                                }
                                return fixture.withLevel(fixture.level().withThings(things));
                            })
                            .toList()),
                    files.get(files.size() - 1));
        }
        String[] names = files.stream().map(Path::toString).toArray(String[]::new);
        System.out.printf(
                Locale.ROOT,
                "%,d levels: merge %.0f ms warm, diff %.0f ms warm%n",
                levels,
                median(3000 / levels, () -> runHere(0, "merge", names[0], names[1], names[2], "-o", names[3])),
                median(3000 / levels, () -> runHere(1, "diff", names[0], names[3])));
        for (Path file : files) {
            Files.delete(file);
        }
    }

    /** Every cell has IS, AND and 62 nouns, so a sentence can start at any cell and turn at any other. */
    private static void read(int cells) throws Exception {
        String stack = IntStream.range(0, Limits.WORDS_IN_CELL - 2)
                .mapToObj(i -> "+N" + i)
                .collect(Collectors.joining());
        Level level = TextBoard.parse(("IS+AND" + stack + " ").repeat(cells), "row");
        Ledger ledger = Ledger.of(level);
        System.out.printf(
                Locale.ROOT,
                "reading a row of %d stacks (%,d words, %,d sentences, %,d rules): %.1f ms; the ledger holds %.1f MB%n",
                cells,
                level.things().size(),
                ledger.sentences().size(),
                ledger.rules().size(),
                median(5, () -> Ledger.of(level).rules()),
                held(() -> Ledger.of(level)));
    }

    private static double median(int warmUps, Callable<?> work) throws Exception {
        double[] millis = new double[RUNS];
        for (int run = -warmUps; run < RUNS; run++) {
            long start = System.nanoTime();
            work.call();
            millis[Math.max(0, run)] = (System.nanoTime() - start) / 1e6;
        }
        Arrays.sort(millis);
        return millis[RUNS / 2];
    }

    private static double held(Callable<?> work) throws Exception {
        long before = usedBytes();
        Object result = work.call();
        long after = usedBytes();
        Reference.reachabilityFence(result);
        return (after - before) / 1e6;
    }

    private static long usedBytes() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private static String verifyAsCommand(Path file) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java, "-Xmx512m", "-jar", System.getProperty("jar"), "verify", file.toString())
                .redirectErrorStream(true)
                .start();
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    private static int runHere(int expected, String... args) {
        Terminal silent = new Terminal(
                InputStream.nullInputStream(), OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), null);
        int status = MiauCommand.run(args, silent, opened -> 0);
        if (status != expected) {
            throw new IllegalStateException(args[0] + " ended with status " + status);
        }
        return status;
    }
}
