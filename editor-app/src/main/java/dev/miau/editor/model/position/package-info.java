/** A board at one moment, indexed and read, as the views and the pictures need it. It knows no JavaFX. */
@NullMarked
package dev.miau.editor.model.position;

import org.jspecify.annotations.NullMarked;
