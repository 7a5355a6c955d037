/** Draws what stands in a cell, with headless Java2D, for the window and the command line alike, on any thread. */
@NullMarked
package dev.miau.editor.render.art;

import org.jspecify.annotations.NullMarked;
