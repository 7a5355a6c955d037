/** The open world, its history and selection, and all that is derived from it. It knows no JavaFX. */
@NullMarked
package dev.miau.editor.document;

import org.jspecify.annotations.NullMarked;
