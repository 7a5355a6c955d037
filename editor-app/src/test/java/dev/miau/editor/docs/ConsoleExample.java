package dev.miau.editor.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.testing.Miau;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Runs each line {@code $ miau ...} as from the project's root, and compares the lines below it with what a terminal
 * would show. A line {@code ...} stands for any lines. The status must be 0, unless {@code $ echo $?} follows to show
 * it. Other programs' lines are passed over. What {@code -o} names goes to the scratch folder.
 */
record ConsoleExample(Path root, Path scratch) {
    private static final Pattern ARGUMENT = Pattern.compile("\"([^\"]*)\"|\\S+");

    void check(String block) {
        List<List<String>> steps = Stream.of(block.split("(?m)^\\$ "))
                .skip(1)
                .map(step -> step.stripTrailing().lines().toList())
                .toList();
        for (int i = 0; i < steps.size(); i++) {
            List<String> step = steps.get(i);
            if (step.get(0).matches("miau( .*)?")) {
                List<String> next = i + 1 < steps.size() ? steps.get(i + 1) : List.of("");
                int status = next.get(0).equals("echo $?") ? Integer.parseInt(next.get(1)) : 0;
                String screen = asInTheManual(
                        Miau.run(arguments(step.get(0))).exits(status).screen(),
                        File.separator,
                        scratch.toString(),
                        root.toString());
                assertThat(matches(
                                step.subList(1, step.size()),
                                screen.stripTrailing().lines().toList()))
                        .withFailMessage("%s printed:%n%s", step.get(0), screen)
                        .isTrue();
            }
        }
    }

    /** Shortens the paths below these folders, and writes them with / on every system. */
    static String asInTheManual(String screen, String separator, String... folders) {
        String text = screen;
        for (String folder : folders) {
            text = Pattern.compile(Pattern.quote(folder + separator) + "(\\S*)")
                    .matcher(text)
                    .replaceAll(path -> Matcher.quoteReplacement(path.group(1).replace(separator, "/")));
            // As JSON writes it.
            text = Pattern.compile(Pattern.quote((folder + separator).replace("\\", "\\\\")) + "(\\S*)")
                    .matcher(text)
                    .replaceAll(path -> Matcher.quoteReplacement(path.group(1).replace("\\\\", "/")));
        }
        return text;
    }

    private String[] arguments(String line) {
        List<String> args = new ArrayList<>();
        String previous = "";
        for (Matcher found = ARGUMENT.matcher(line.substring("miau".length())); found.find(); ) {
            String arg = Objects.requireNonNullElse(found.group(1), found.group());
            args.add(locate(arg, previous));
            previous = arg;
        }
        return args.toArray(String[]::new);
    }

    private String locate(String arg, String previous) {
        if (previous.equals("-o") || previous.equals("--output")) {
            assertThat(Path.of(arg))
                    .as("an example writes to a plain file name")
                    .hasNoParentRaw();
            return scratch.resolve(arg).toString();
        }
        return Stream.of(scratch, root)
                .filter(folder -> !folder.equals(scratch) || Files.isRegularFile(scratch.resolve(arg)))
                .map(folder -> folder.resolve(arg))
                .filter(path -> !previous.equals("--level") && Files.exists(path))
                .map(Path::toString)
                .findFirst()
                .orElse(arg);
    }

    private static boolean matches(List<String> shown, List<String> actual) {
        if (shown.isEmpty()) {
            return actual.isEmpty();
        }
        List<String> rest = shown.subList(1, shown.size());
        if (shown.get(0).strip().equals("...")) {
            return IntStream.rangeClosed(0, actual.size())
                    .anyMatch(skipped -> matches(rest, actual.subList(skipped, actual.size())));
        }
        return !actual.isEmpty()
                && shown.get(0).stripTrailing().equals(actual.get(0).stripTrailing())
                && matches(rest, actual.subList(1, actual.size()));
    }
}
