package dev.miau.editor.render.art;

import java.util.ArrayList;
import java.util.List;

/**
 * A cell's pieces, sorted by how they are shown.
 *
 * @param ground the terrain that shares the background
 * @param figures the objects that stand on it, with any terrain that has to be shown as a swatch
 * @param words the words
 */
record Layers(List<Pile> ground, List<Pile> figures, List<Piece> words) {
    private static final int MOST_GROUNDS = 2;

    static Layers of(CellLook look) {
        List<Piece> words = look.pieces().stream().filter(Piece::isWord).toList();
        List<Pile> piles = piles(look);
        List<Pile> ground = new ArrayList<>();
        List<Pile> figures = new ArrayList<>();
        boolean alone = piles.size() == 1 && words.isEmpty();
        for (Pile pile : piles) {
            // YOU is drawn on top, so terrain that is YOU cannot be the background of anything.
            boolean lies = pile.piece().fillsCell() && (alone || !pile.piece().you());
            if (lies && ground.size() < MOST_GROUNDS) {
                ground.add(pile);
            } else {
                figures.add(pile);
            }
        }
        if (!figures.isEmpty() || !words.isEmpty()) {
            // A count on covered ground would seem to belong to what covers it, so it goes on a swatch.
            figures.addAll(0, ground.stream().filter(pile -> pile.count() > 1).toList());
            ground.replaceAll(pile -> new Pile(pile.piece(), 1));
        }
        return new Layers(ground, figures, words);
    }

    private static List<Pile> piles(CellLook look) {
        List<Piece> objects =
                look.pieces().stream().filter(piece -> !piece.isWord()).toList();
        List<Pile> piles = new ArrayList<>();
        int from = 0;
        for (int i = 1; i <= objects.size(); i++) {
            if (i == objects.size() || !objects.get(i).equals(objects.get(from))) {
                piles.add(new Pile(objects.get(from), i - from));
                from = i;
            }
        }
        return piles;
    }
}
