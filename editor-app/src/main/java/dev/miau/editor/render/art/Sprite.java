package dev.miau.editor.render.art;

import java.util.function.Consumer;

/**
 * How a noun looks.
 *
 * @param noun the noun
 * @param rgb the one colour that stands for it where a drawing would be too small
 * @param fillsCell whether the drawing covers its whole square
 * @param labelled whether the noun is written on it, for want of art
 * @param drawing draws it
 */
record Sprite(String noun, int rgb, boolean fillsCell, boolean labelled, Consumer<SpritePainter> drawing) {}
