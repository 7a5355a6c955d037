package dev.miau.editor.render.art;

/**
 * Objects in one cell that look alike, and so are drawn once, with a count.
 *
 * @param piece any one of them
 * @param count how many there are
 * @param sprite their look
 */
record ObjectGroup(DrawnThing piece, int count, Sprite sprite) {}
