/** Writes the page on which a playtester plays. */
@NullMarked
package dev.miau.editor.share;

import org.jspecify.annotations.NullMarked;
