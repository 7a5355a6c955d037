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
record CellComposition(List<ObjectGroup> ground, List<ObjectGroup> figures, List<DrawnThing> words) {
    private static final int MOST_GROUNDS = 2;

    static CellComposition of(CellAppearance look, NounArt art) {
        List<DrawnThing> words =
                look.pieces().stream().filter(DrawnThing::isWord).toList();
        List<ObjectGroup> piles = piles(look, art);
        List<ObjectGroup> ground = new ArrayList<>();
        List<ObjectGroup> figures = new ArrayList<>();
        boolean alone = piles.size() == 1 && words.isEmpty();
        for (ObjectGroup pile : piles) {
            // YOU is drawn on top, so terrain that is YOU cannot be the background of anything.
            boolean lies = pile.sprite().fillsCell() && (alone || !pile.piece().you());
            if (lies && ground.size() < MOST_GROUNDS) {
                ground.add(pile);
            } else {
                figures.add(pile);
            }
        }
        if (!figures.isEmpty() || !words.isEmpty()) {
            // A count on covered ground would seem to belong to what covers it, so it goes on a swatch.
            figures.addAll(0, ground.stream().filter(pile -> pile.count() > 1).toList());
            ground.replaceAll(pile -> new ObjectGroup(pile.piece(), 1, pile.sprite()));
        }
        return new CellComposition(ground, figures, words);
    }

    private static List<ObjectGroup> piles(CellAppearance look, NounArt art) {
        List<DrawnThing> objects =
                look.pieces().stream().filter(piece -> !piece.isWord()).toList();
        List<ObjectGroup> piles = new ArrayList<>();
        int from = 0;
        for (int i = 1; i <= objects.size(); i++) {
            if (i == objects.size() || !objects.get(i).equals(objects.get(from))) {
                piles.add(new ObjectGroup(
                        objects.get(from), i - from, art.of(objects.get(from).name())));
                from = i;
            }
        }
        return piles;
    }
}
