package dev.miau.editor.model.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.model.workspace.TestWorkspace;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.testing.Boards;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each tool, driven in cells. */
class ToolControllerTest {
    private final TestWorkspace workspace = new TestWorkspace();
    private final Workspace work = workspace.open(Fixture.of(Boards.level(". . . / . wall+IS . / . . .")));
    private final ToolSettings settings = new ToolSettings();
    private final ToolController controller = new ToolController(work, settings);

    @AfterEach
    void close() {
        workspace.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BRUSH     | miau . . / . IS+miau+wall . / . . miau
            RECTANGLE | miau miau miau / miau IS+miau+wall miau / miau miau miau
            FILL      | miau miau miau / miau IS+wall miau / miau miau miau
            ERASE     | . . . / . . . / . . .
            """)
    void aDragIsOneStepOfTheHistory(ToolKind tool, String after) {
        Level before = work.now().level();
        settings.use(tool);
        drag(new Cell(0, 0), new Cell(2, 2), false);
        assertThat(Boards.text(work.now().level())).isEqualTo(after);
        work.document().undo();
        assertThat(work.now().level()).isEqualTo(before);
        assertThat(work.document().undoName()).isEmpty();
    }

    @Test
    void aShiftClickDrawsOnFromTheLastCellUntilTheToolChanges() {
        drag(new Cell(0, 0), new Cell(0, 0), false);
        drag(new Cell(2, 0), new Cell(2, 0), true);
        settings.use(ToolKind.BRUSH);
        drag(new Cell(2, 2), new Cell(2, 2), true);
        assertThat(Boards.text(work.now().level())).isEqualTo("miau miau miau / . IS+wall . / . . miau");
    }

    @Test
    void selectTakesOnlyWhatItsFilterAllowsAndArrowsMoveItAsOneStep() {
        settings.use(ToolKind.SELECT);
        settings.limitTo(ThingFilter.WORDS);
        drag(new Cell(-3, -3), new Cell(1, 1), false);
        Stream.of(Move.RIGHT, Move.RIGHT, Move.DOWN).forEach(move -> controller.arrow(move, false));
        assertThat(Boards.text(work.now().level())).isEqualTo(". . . / . wall . / . . IS");
        work.document().undo();
        assertThat(work.document().undoName()).isEmpty();
    }

    @Test
    void aCancelledDragLeavesNoTrace() {
        controller.press(new Cell(0, 0), false);
        controller.drag(new Cell(2, 0));
        controller.cancel();
        assertThat(work.document().isUnsaved()).isFalse();
        assertThat(work.document().undoName()).isEmpty();
    }

    private void drag(Cell from, Cell to, boolean shift) {
        controller.press(from, shift);
        controller.drag(to);
        controller.release();
    }
}
