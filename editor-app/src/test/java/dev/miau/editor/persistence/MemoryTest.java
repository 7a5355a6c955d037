package dev.miau.editor.persistence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.model.edits.GridEdits;
import dev.miau.editor.testing.ChildProcesses;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Editing, reloading and saving in a process of its own, with a heap of 512 MB. */
class MemoryTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"rows", "reloads", "full"})
    void theWorkIsSaved(String scenario) throws Exception {
        assertThat(ChildProcesses.run(ChildProcesses.briefJava(MemoryTest.class, scenario, folder)))
                .isEqualToIgnoringNewLines("saved");
    }

    public static void main(String[] args) throws Exception {
        Path file = Path.of(args[1], "w.json");
        try (HeadlessEditor editor = new HeadlessEditor(Path.of(args[1], "recovery"))) {
            List<byte[]> ballast = new ArrayList<>();
            switch (args[0]) {
                case "rows" -> deleteRowsAndColumns(editor, file, 140);
                case "reloads" -> reloadManyLevels(editor, file);
                default -> {
                    deleteRowsAndColumns(editor, file, 40);
                    // Something that no budget knows of takes all but 8 MB.
                    for (long room = heap() - used() - (8 << 20); room > 0; room -= 1 << 14) {
                        ballast.add(new byte[(1 << 14) - 24]);
                    }
                }
            }
            editor.save();
            assertThat(editor.notices.stream().anyMatch(notice -> notice.startsWith("Memory ran short")))
                    .isEqualTo(!ballast.isEmpty());
            ballast.clear();
            assertThat(WorldFile.read(file).world().equals(editor.world())).isTrue();
            assertThat(editor.work.document().undoName()).isPresent();
        }
        System.out.println("saved");
    }

    private static void deleteRowsAndColumns(HeadlessEditor editor, Path file, int steps) throws IOException {
        WorldFile.write(World.of(List.of(filled("a", 256, Limits.THINGS))), file);
        editor.open(file);
        for (int step = 0; step < steps; step++) {
            boolean row = step % 2 == 0;
            editor.work
                    .document()
                    .edit("Delete", now -> row ? GridEdits.deleteRow(now, 0) : GridEdits.deleteColumn(now, 0));
        }
        editor.tick().tick();
        assertThat(used()).isLessThan(heap() * 6 / 10);
    }

    private static void reloadManyLevels(HeadlessEditor editor, Path file) throws IOException {
        List<Fixture> fixtures = new ArrayList<>(IntStream.range(0, Limits.LEVELS)
                .mapToObj(number -> filled("a" + number, 4, 8))
                .toList());
        WorldFile.write(World.of(fixtures), file);
        editor.open(file);
        long first = 0;
        for (int reload = 1; reload <= 5; reload++) {
            fixtures.set(reload, filled("changed" + reload, 4, reload));
            WorldFile.write(World.of(fixtures), file);
            assertThat(editor.tick().world().fixtures().get(reload).id()).isEqualTo("changed" + reload);
            first = reload == 2 ? used() : first;
        }
        assertThat(used() - first).as("what three reloads keep").isLessThan(3 << 20);
    }

    private static Fixture filled(String id, int side, int things) {
        return Fixture.of(Level.empty(id, side, side)
                .withThings(IntStream.range(0, things)
                        .mapToObj(place -> new Thing(
                                "rock-" + place,
                                Thing.Kind.OBJECT,
                                "ROCK",
                                new Cell(place % side, place / side % side)))
                        .toList()));
    }

    private static long heap() {
        return Runtime.getRuntime().maxMemory();
    }

    private static long used() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
