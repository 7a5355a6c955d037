package dev.miau.editor.render.art;

import dev.miau.engine.level.Words;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** The three kinds of word, which differ in shape so that colour is never the only clue. */
enum WordStyle {
    /** A pink, outlined box. */
    NOUN,
    /** A plain disc, or a short pill in a stack. */
    OPERATOR,
    /** A solid yellow tile with its corners cut off. */
    PROPERTY;

    /** The colours of one tile. */
    record Inks(Color fill, Color edge, Color text) {}

    static WordStyle of(String text) {
        if (Words.isOperator(text)) {
            return OPERATOR;
        }
        return Words.isProperty(text) ? PROPERTY : NOUN;
    }

    Inks inks(Theme theme, boolean dimmed) {
        Inks lit = switch (this) {
            case NOUN -> new Inks(theme.nounFill(), theme.nounInk(), theme.nounInk());
            case OPERATOR -> new Inks(theme.operatorFill(), theme.mutedText(), theme.text());
            case PROPERTY -> new Inks(theme.propertyFill(), theme.propertyEdge(), theme.propertyInk());
        };
        if (!dimmed) {
            return lit;
        }
        // Mixed with the floor, not translucent: terrain showing through would spoil the text.
        Color fill = ColorMath.mix(lit.fill(), theme.floor(), 0.74);
        Color text = this == PROPERTY && theme == Theme.DARK ? lit.fill() : lit.text();
        return new Inks(fill, ColorMath.mix(lit.edge(), theme.floor(), 0.62), ColorMath.mix(text, fill, 0.3));
    }

    /** Returns the part of a word's place that its tile takes. */
    Rectangle2D bounds(Rectangle2D place) {
        if (this != OPERATOR) {
            return place;
        }
        double inset = Math.round(place.getWidth() * (place.getHeight() > place.getWidth() * 0.9 ? 0.06 : 0.12));
        double height = Math.min(place.getHeight(), place.getWidth() - 2 * inset);
        double top = place.getY() + Math.floor((place.getHeight() - height) / 2);
        return new Rectangle2D.Double(place.getX() + inset, top, place.getWidth() - 2 * inset, height);
    }

    Shape shape(Rectangle2D box) {
        double shorter = Math.min(box.getWidth(), box.getHeight());
        return switch (this) {
            case NOUN -> rounded(box, shorter * 0.12);
            case OPERATOR -> rounded(box, shorter / 2);
            case PROPERTY -> chamfered(box, Math.min(shorter * 0.36, box.getWidth() * 0.2));
        };
    }

    private static Shape rounded(Rectangle2D box, double radius) {
        return SpriteShapes.box(box.getX(), box.getY(), box.getWidth(), box.getHeight(), radius);
    }

    private static Shape chamfered(Rectangle2D box, double cut) {
        Path2D path = new Path2D.Double();
        path.moveTo(box.getMinX() + cut, box.getMinY());
        path.lineTo(box.getMaxX() - cut, box.getMinY());
        path.lineTo(box.getMaxX(), box.getMinY() + cut);
        path.lineTo(box.getMaxX(), box.getMaxY() - cut);
        path.lineTo(box.getMaxX() - cut, box.getMaxY());
        path.lineTo(box.getMinX() + cut, box.getMaxY());
        path.lineTo(box.getMinX(), box.getMaxY() - cut);
        path.lineTo(box.getMinX(), box.getMinY() + cut);
        path.closePath();
        return path;
    }
}
