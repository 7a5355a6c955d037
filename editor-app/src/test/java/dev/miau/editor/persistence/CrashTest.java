package dev.miau.editor.persistence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.testing.ChildProcesses;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** What only another process can show: being killed, holding a lock, and running out of room. */
@Timeout(value = 3, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CrashTest extends HeadlessEditorTest {
    private static final int KILLS = Integer.getInteger("kills", 6);
    private static final int SAVERS = 4;
    private static final int LENGTH = 400_000;

    /** The editor in the other process. */
    static final class Child {
        private Child() {}

        public static void main(String[] args) throws Exception {
            Path recovery = Path.of(args[1]);
            switch (args[0]) {
                case "saves" -> {
                    for (int saver = 0; saver < SAVERS; saver++) {
                        Path file = Path.of(args[2] + saver);
                        new Thread(() -> saveForEver(new HeadlessEditor(recovery).open(file), file)).start();
                    }
                }
                case "drafts" -> {
                    new HeadlessEditor(recovery).note("untitled").tick();
                    new HeadlessEditor(recovery)
                            .open(Path.of(args[2]))
                            .note("titled")
                            .tick();
                    System.out.println("copied");
                }
                default -> {
                    HeadlessEditor editor = new HeadlessEditor(recovery)
                            .open(Path.of(args[2]))
                            .note("small")
                            .tick();
                    editor.note(version(1)).answering(false).save().tick();
                    System.out.println(
                            editor.asked + " " + editor.notices + " unsaved: " + editor.fileController.isUnsaved());
                    return;
                }
            }
            // Should the test die first, this process must not outlive it.
            System.in.read();
            Runtime.getRuntime().halt(0);
        }

        private static void saveForEver(HeadlessEditor editor, Path file) {
            for (int number = 1; ; number++) {
                editor.note(version(number)).tick().save();
                System.out.println(file.getFileName() + " " + number);
            }
        }
    }

    @Test
    void killedInMidSaveAFileIsTheOldOneOrTheNewOne() throws Exception {
        Random random = new Random(6);
        String pattern = Files.readString(file);
        for (int kill = 0; kill < KILLS; kill++) {
            for (int saver = 0; saver < SAVERS; saver++) {
                Files.writeString(Path.of(file.toString() + saver), pattern.replace("\"old\"", '"' + version(0) + '"'));
            }
            Map<String, Integer> reported = killWhileSaving(random.nextInt(3 * SAVERS), random.nextInt(40));
            for (int saver = 0; saver < SAVERS; saver++) {
                int last = reported.getOrDefault("w.json" + saver, 0);
                String found = Files.readString(Path.of(file.toString() + saver));
                assertThat(IntStream.of(last, last + 1)
                                .anyMatch(number ->
                                        found.equals(pattern.replace("\"old\"", '"' + version(number) + '"'))))
                        .as("kill %d left version %d or the next, whole", kill, last)
                        .isTrue();
            }
            for (RecoveryCopy copy : RecoveryCopy.claimLeftBehind(recovery)) {
                assertThat(HeadlessEditor.notesOf(copy.load().world()).length()).isGreaterThan(LENGTH);
                copy.delete();
            }
        }
    }

    @Test
    void copiesBelongToTheirEditorUntilItIsKilled() throws Exception {
        Process child = ChildProcesses.start(ChildProcesses.briefJava(Child.class, "drafts", recovery, file));
        try {
            assertThat(child.inputReader().readLine()).isEqualTo("copied");
            assertThat(RecoveryCopy.claimLeftBehind(recovery)).isEmpty();
        } finally {
            child.destroyForcibly().waitFor();
        }
        List<RecoveryCopy> copies = RecoveryCopy.claimLeftBehind(recovery);
        assertThat(copies)
                .extracting(copy -> HeadlessEditor.notesOf(copy.load().world()) + " "
                        + copy.origin().path())
                .containsExactlyInAnyOrder("untitled null", "titled " + file);
        assertThat(RecoveryCopy.claimLeftBehind(recovery))
                .as("what a second new editor is offered")
                .isEmpty();
        copies.forEach(RecoveryCopy::close);
        assertThat(notesIn(file)).isEqualTo("old");
    }

    /** A limit on the size of files fails a write halfway as a full disk does, for root too, and needs no mount. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void runningOutOfRoomLeavesTheOldFileAndTheLastCopy() throws Exception {
        List<String> command = new ArrayList<>(List.of("sh", "-c", "ulimit -f 64; LC_ALL=C exec \"$@\"", "sh"));
        command.addAll(ChildProcesses.briefJava(Child.class, "full", recovery, file));
        assertThat(ChildProcesses.run(command))
                .contains(
                        file + ": cannot be written: File too large",
                        "No recovery copy could be made",
                        "unsaved: true");
        assertThat(notesIn(file)).isEqualTo("old");
        assertThat(file.getParent().toFile().list()).containsExactly("w.json");
        try (RecoveryCopy copy = RecoveryCopy.claimLeftBehind(recovery).get(0)) {
            assertThat(HeadlessEditor.notesOf(copy.load().world())).isEqualTo("small");
        }
    }

    /** Returns the last version that was reported saved, by file. */
    private Map<String, Integer> killWhileSaving(int saves, int millis) throws Exception {
        Process child = ChildProcesses.start(ChildProcesses.briefJava(Child.class, "saves", recovery, file));
        try {
            List<String> lines = new ArrayList<>();
            while (lines.size() <= saves) {
                lines.add(child.inputReader().readLine());
                assertThat(lines).allMatch(line -> line != null && line.matches("w\\.json\\d \\d+"));
            }
            Thread.sleep(millis);
            // Unlike the process's own method, this leaves its output to be read.
            child.toHandle().destroyForcibly();
            child.waitFor();
            child.inputReader().lines().forEach(lines::add);
            return lines.stream()
                    .map(line -> line.split(" "))
                    .collect(Collectors.toMap(parts -> parts[0], parts -> Integer.valueOf(parts[1]), Math::max));
        } finally {
            child.destroyForcibly();
        }
    }

    private static String version(int number) {
        return number + String.valueOf((char) ('a' + number % 26)).repeat(LENGTH);
    }
}
