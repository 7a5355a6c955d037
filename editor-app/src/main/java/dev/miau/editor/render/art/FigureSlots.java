package dev.miau.editor.render.art;

import java.util.ArrayList;
import java.util.List;

/** Where the figures of a cell stand, from the back to the front. */
final class FigureSlots {
    private static final int MOST_IN_ROW = 4;

    /** A square, in shares of the cell. */
    record Place(double x, double y, double side) {}

    private FigureSlots() {}

    /** Returns places on terrain, where a lone figure stands smaller so that the terrain can still be recognised. */
    static List<Place> onGround(List<ObjectGroup> figures) {
        if (figures.size() > 1) {
            return spread(figures.size());
        }
        double side = figures.get(0).sprite().fillsCell() ? 0.62 : 0.82;
        return List.of(new Place((1 - side) / 2, (1 - side) / 2, side));
    }

    /** Returns places across the whole cell: as many as asked for, or as many as fit. */
    static List<Place> spread(int count) {
        return switch (count) {
            case 1 -> List.of(new Place(0, 0, 1));
            case 2 -> List.of(new Place(0, 0, 0.62), new Place(0.32, 0.32, 0.68));
            case 3 -> List.of(new Place(0, 0, 0.52), new Place(0.48, 0, 0.52), new Place(0.21, 0.42, 0.58));
            case 4 ->
                List.of(new Place(0, 0, 0.5), new Place(0.5, 0, 0.5), new Place(0, 0.5, 0.5), new Place(0.5, 0.5, 0.5));
            default ->
                List.of(
                        new Place(0, 0, 0.42),
                        new Place(0.58, 0, 0.42),
                        new Place(0, 0.58, 0.42),
                        new Place(0.58, 0.58, 0.42),
                        new Place(0.27, 0.27, 0.46));
        };
    }

    /** Returns places in a row between a height and the foot of the cell: as many as asked for, or as many as fit. */
    static List<Place> row(int count, double top) {
        int shown = Math.min(count, MOST_IN_ROW);
        double side = Math.min(1 - top, 0.98 / shown);
        List<Place> places = new ArrayList<>();
        for (int i = 0; i < shown; i++) {
            places.add(new Place(0.5 + side * (i - shown / 2.0), (top + 1 - side) / 2, side));
        }
        return places;
    }
}
