package dev.miau.editor.model.tools;

import dev.miau.editor.model.edits.Stamp;
import dev.miau.editor.model.position.Area;
import dev.miau.engine.level.Cell;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a click, or letting go, would do.
 *
 * @param cells the cells that it would change
 * @param stamp what it would place there; null if it would erase
 * @param box the area that it would select
 */
public record Preview(
        List<Cell> cells, @Nullable Stamp stamp, @Nullable Area box) {
    public static final Preview NONE = new Preview(List.of(), null, null);
}
