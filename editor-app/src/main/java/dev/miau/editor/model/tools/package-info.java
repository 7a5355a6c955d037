/** Turns gestures on the board into edits. It knows no JavaFX. */
@NullMarked
package dev.miau.editor.model.tools;

import org.jspecify.annotations.NullMarked;
