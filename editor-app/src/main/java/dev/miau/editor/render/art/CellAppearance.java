package dev.miau.editor.render.art;

import dev.miau.engine.level.Words;
import java.util.Comparator;
import java.util.List;

/**
 * All that decides a cell's picture, so equal looks can share one image.
 *
 * @param pieces what stands in the cell, sorted into {@link #DRAWING_ORDER} whatever order it came in
 */
public record CellAppearance(List<DrawnThing> pieces) {
    /** From the bottom up: nouns that fill the cell, other objects, words, YOU objects; then by name. */
    public static final Comparator<DrawnThing> DRAWING_ORDER = Comparator.comparingInt(CellAppearance::layer)
            .thenComparing(DrawnThing::name, Words.ORDER)
            .thenComparing(DrawnThing::dimmed)
            .thenComparing(DrawnThing::you);

    /** Copies and sorts the pieces. */
    public CellAppearance {
        pieces = pieces.stream().sorted(DRAWING_ORDER).toList();
    }

    private static int layer(DrawnThing piece) {
        if (piece.isWord()) {
            return 2;
        }
        if (piece.you()) {
            return 3;
        }
        return piece.fillsCell() ? 0 : 1;
    }
}
