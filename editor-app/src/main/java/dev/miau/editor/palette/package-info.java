/** The objects and words to place. */
@NullMarked
package dev.miau.editor.palette;

import org.jspecify.annotations.NullMarked;
