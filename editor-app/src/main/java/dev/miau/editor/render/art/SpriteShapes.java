package dev.miau.editor.render.art;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Arrays;

/** Short ways to write the shapes of a sprite, on a square of {@link SpritePainter#SIDE} units. */
final class SpriteShapes {
    private SpriteShapes() {}

    /** Reads SVG path data made of the absolute commands M, L, Q, C and Z; an L may list several points. */
    static Shape path(String data) {
        Path2D path = new Path2D.Double();
        for (String step : data.split("(?=[MLQCZ])", -1)) {
            double[] n = Arrays.stream(step.substring(1).split(" ", -1))
                    .filter(number -> !number.isEmpty())
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            switch (step.charAt(0)) {
                case 'M' -> path.moveTo(n[0], n[1]);
                case 'L' -> {
                    for (int i = 0; i < n.length; i += 2) {
                        path.lineTo(n[i], n[i + 1]);
                    }
                }
                case 'Q' -> path.quadTo(n[0], n[1], n[2], n[3]);
                case 'C' -> path.curveTo(n[0], n[1], n[2], n[3], n[4], n[5]);
                case 'Z' -> path.closePath();
                default -> throw new IllegalArgumentException("Not a path step: " + step);
            }
        }
        return path;
    }

    static Shape circle(double x, double y, double radius) {
        return oval(x, y, radius, radius);
    }

    static Shape oval(double x, double y, double radiusX, double radiusY) {
        return new Ellipse2D.Double(x - radiusX, y - radiusY, 2 * radiusX, 2 * radiusY);
    }

    static Shape box(double x, double y, double width, double height, double radius) {
        return new RoundRectangle2D.Double(x, y, width, height, 2 * radius, 2 * radius);
    }

    /** Returns the shape and its mirror image about the middle of the square. */
    static Shape pair(Shape left) {
        Path2D both = new Path2D.Double(left);
        both.append(new AffineTransform(-1, 0, 0, 1, SpritePainter.SIDE, 0).createTransformedShape(left), false);
        return both;
    }

    static Shape union(Shape... parts) {
        Area all = new Area();
        for (Shape part : parts) {
            all.add(new Area(part));
        }
        return all;
    }

    static Shape minus(Shape whole, Shape hole) {
        Area rest = new Area(whole);
        rest.subtract(new Area(hole));
        return rest;
    }

    static Shape turned(Shape shape, double degrees) {
        return AffineTransform.getRotateInstance(
                        Math.toRadians(degrees), SpritePainter.SIDE / 2, SpritePainter.SIDE / 2)
                .createTransformedShape(shape);
    }
}
