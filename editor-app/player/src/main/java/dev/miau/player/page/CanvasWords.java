package dev.miau.player.page;

import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import java.util.List;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Draws a word as a tile and a stack as bands, in the editor's three shapes. */
record CanvasWords(CanvasRenderingContext2D canvas, Palette palette) {
    static final int MOST_BANDS = 4;

    /** The room is as wide as a cell, less its margins. */
    void draw(List<Thing> words, DrawnState position, Box room) {
        int bands = Math.min(words.size(), MOST_BANDS);
        for (int band = 0; band < bands; band++) {
            Box box = room.part(0, (double) band / bands, 1, 1.0 / bands - (bands > 1 ? 0.02 : 0));
            if (band == bands - 1 && words.size() > bands) {
                badge("+" + (words.size() - band), box);
            } else {
                tile(words.get(band).name(), position.isInRule(words.get(band)), box);
            }
        }
    }

    void badge(String text, Box box) {
        outline(box, box.height() / 2, true);
        canvas.setFillStyle(palette.of("badge"));
        canvas.fill();
        text(text, box, box.height() * 0.85, palette.of("badge-text"));
    }

    private void tile(String word, boolean lit, Box place) {
        String style = Palette.styleOf(word);
        Box box = Words.isOperator(word) ? place.part(0.1, 0, 0.8, 1) : place;
        if (Words.isOperator(word) && box.height() > box.width()) {
            box = place.inset(0.08);
        }
        double shorter = Math.min(box.width(), box.height());
        outline(
                box,
                shorter * (Words.isOperator(word) ? 0.5 : Words.isProperty(word) ? 0.22 : 0.12),
                !Words.isProperty(word));
        String inks = style + (lit ? "" : "-dim");
        canvas.setFillStyle(palette.of(inks + "-fill"));
        canvas.fill();
        canvas.setStrokeStyle(palette.of(inks + "-edge"));
        canvas.setLineWidth(Math.max(1, Math.min(place.width() * 0.028, box.height() * 0.06)));
        canvas.stroke();
        text(word, box, Math.min(place.width() * 0.33, box.height() * 0.9), palette.of(inks + "-text"));
    }

    /** A long word takes two lines if it has the height. The canvas narrows what is still too wide. */
    private void text(String text, Box box, double size, String color) {
        int letters = text.codePointCount(0, text.length());
        if (letters > 6 && box.height() > 2.2 * size) {
            int half = text.offsetByCodePoints(0, (letters + 1) / 2);
            line(text.substring(0, half), box.part(0, 0.14, 1, 0.36), size, color);
            line(text.substring(half), box.part(0, 0.5, 1, 0.36), size, color);
        } else {
            line(text, box, size, color);
        }
    }

    private void line(String text, Box box, double size, String color) {
        canvas.setFont("700 " + (int) Math.max(1, size) + "px " + palette.of("font"));
        canvas.setFillStyle(color);
        canvas.setTextAlign("center");
        canvas.fillText(text, box.x() + box.width() / 2, box.y() + box.height() / 2 + size * 0.35, box.width() * 0.88);
    }

    /** Begins a path round the box, with its corners rounded or cut off. */
    private void outline(Box box, double corner, boolean rounded) {
        double[] xs = {box.x() + box.width(), box.x() + box.width(), box.x(), box.x()};
        double[] ys = {box.y(), box.y() + box.height(), box.y() + box.height(), box.y()};
        canvas.beginPath();
        canvas.moveTo(box.x() + box.width() / 2, box.y());
        for (int at = 0; at < 4; at++) {
            int last = (at + 3) % 4;
            int next = (at + 1) % 4;
            if (rounded) {
                canvas.arcTo(xs[at], ys[at], xs[next], ys[next], corner);
            } else {
                canvas.lineTo(
                        xs[at] + corner * Math.signum(xs[last] - xs[at]),
                        ys[at] + corner * Math.signum(ys[last] - ys[at]));
                canvas.lineTo(
                        xs[at] + corner * Math.signum(xs[next] - xs[at]),
                        ys[at] + corner * Math.signum(ys[next] - ys[at]));
            }
        }
        canvas.closePath();
    }
}
