package dev.miau.editor.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Starts other Java processes on the tests' own classes. */
public final class ChildProcesses {
    private ChildProcesses() {}

    /** Returns the command that runs a main class in a heap of 512 MB. */
    public static List<String> java(Class<?> main, Object... args) {
        return Stream.concat(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString(),
                                "-Xmx512m",
                                "-XX:-UsePerfData",
                                "-cp",
                                System.getProperty("java.class.path"),
                                main.getName()),
                        Stream.of(args).map(String::valueOf))
                .toList();
    }

    /** As {@link #java}, for work that ends before the optimising compiler pays. The heap and the collector are the same. */
    public static List<String> briefJava(Class<?> main, Object... args) {
        List<String> command = new ArrayList<>(java(main, args));
        command.add(1, "-XX:TieredStopAtLevel=1");
        return command;
    }

    /** Starts a command, whose two outputs are read as one. */
    public static Process start(List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        // Java announces these on standard error.
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder.start();
    }

    /** Runs a command to its end, and returns what it printed. */
    public static String run(List<String> command) throws IOException, InterruptedException {
        Process process = start(command);
        try {
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            process.waitFor();
            return output;
        } finally {
            process.destroyForcibly();
        }
    }
}
