/** Puts what the engine found into words, the same for the window and the command line. It knows no JavaFX. */
@NullMarked
package dev.miau.editor.text;

import org.jspecify.annotations.NullMarked;
