package dev.miau.player.page;

import dev.miau.engine.level.Thing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLImageElement;

/** Draws a cell's things so that none hides another: terrain behind, words above, and figures side by side. */
final class CanvasCells {
    private static final int MOST_GROUNDS = 2;

    private final CanvasRenderingContext2D canvas;
    private final Palette palette;
    private final CanvasWords words;
    private final Map<String, HTMLImageElement> images = new HashMap<>();
    private final Set<String> terrain = new HashSet<>();

    CanvasCells(CanvasRenderingContext2D canvas, Palette palette, List<WorldData.SpriteData> sprites, Runnable onLoad) {
        this.canvas = canvas;
        this.palette = palette;
        words = new CanvasWords(canvas, palette);
        for (WorldData.SpriteData sprite : sprites) {
            HTMLImageElement image = (HTMLImageElement) Dom.element("img", "", "");
            Dom.on(image, "load", onLoad);
            image.setSrc("data:image/png;base64," + sprite.getPng());
            images.put(sprite.getNoun(), image);
            if (sprite.isTerrain()) {
                terrain.add(sprite.getNoun());
            }
        }
    }

    void draw(List<Thing> things, DrawnState position, Box cell) {
        List<Thing> stack = things.stream().filter(Thing::isWord).toList();
        Map<String, List<Thing>> piles = new LinkedHashMap<>();
        things.stream()
                .filter(thing -> !thing.isWord())
                .forEach(thing -> piles.computeIfAbsent(thing.name(), noun -> new ArrayList<>())
                        .add(thing));
        List<List<Thing>> figures = new ArrayList<>();
        int grounds = 0;
        for (List<Thing> pile : piles.values()) {
            Thing first = pile.get(0);
            if (terrain.contains(first.name())
                    && !position.isYou(first)
                    && pile.size() == 1
                    && grounds < MOST_GROUNDS) {
                ground(first.name(), cell, grounds++ > 0);
            } else {
                figures.add(pile);
            }
        }
        int bands = Math.min(stack.size(), CanvasWords.MOST_BANDS);
        double split = bands == 0 ? 0 : 0.26 + 0.12 * bands;
        double margin = grounds == 0 ? 0.05 : 0.24 - 0.04 * bands;
        words.draw(
                stack,
                position,
                figures.isEmpty()
                        ? cell.part(0.05, margin, 0.9, 1 - 2 * margin)
                        : cell.part(0.05, 0.05, 0.9, split - 0.05));
        figures(
                figures,
                position,
                bands == 0 ? cell.inset(grounds == 0 ? 0 : 0.09) : cell.part(0, split, 1, 1 - split));
    }

    /** A second terrain takes the lower right half. */
    private void ground(String noun, Box cell, boolean half) {
        canvas.save();
        if (half) {
            canvas.beginPath();
            canvas.moveTo(cell.x() + cell.width(), cell.y());
            canvas.lineTo(cell.x() + cell.width(), cell.y() + cell.height());
            canvas.lineTo(cell.x(), cell.y() + cell.height());
            canvas.clip();
        }
        sprite(noun, cell);
        canvas.restore();
    }

    /** Two in a square stand on its diagonal. More stand in a grid, or in one row below words. */
    private void figures(List<List<Thing>> piles, DrawnState position, Box room) {
        int count = piles.size();
        boolean square = room.height() > 0.9 * room.width();
        int columns = square ? (int) Math.ceil(Math.sqrt(count)) : count;
        for (int place = 0; place < count; place++) {
            int row = place / columns;
            double side = Math.min(room.height(), room.width() / columns);
            Box box = square && count == 2
                    ? room.part(0.34 * place, 0.34 * place, 0.66, 0.66)
                    : new Box(
                            room.x() + (room.width() - side * columns) / 2 + side * (place % columns),
                            room.y() + side * row,
                            side,
                            side);
            figure(piles.get(place), position, box);
        }
    }

    private void figure(List<Thing> pile, DrawnState position, Box box) {
        Thing first = pile.get(0);
        Box picture = terrain.contains(first.name()) ? box.inset(0.1) : box;
        if (position.isYou(first)) {
            // Sharp shadows on all sides make an outline of any silhouette.
            double reach = Math.max(1, box.width() * 0.035);
            canvas.save();
            canvas.setShadowColor(palette.of("accent"));
            for (int side = 0; side < 4; side++) {
                canvas.setShadowOffsetX(side % 2 == 0 ? reach : -reach);
                canvas.setShadowOffsetY(side < 2 ? reach : -reach);
                sprite(first.name(), picture);
            }
            canvas.restore();
        }
        sprite(first.name(), picture);
        if (pile.size() > 1) {
            words.badge("×" + pile.size(), box.part(0.55, 0, 0.45, 0.3));
        }
    }

    private void sprite(String noun, Box box) {
        canvas.drawImage(Objects.requireNonNull(images.get(noun)), box.x(), box.y(), box.width(), box.height());
    }
}
