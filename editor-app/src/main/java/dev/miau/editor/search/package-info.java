/** The searches that the editor runs in the background, and what they have found. It knows no JavaFX. */
@NullMarked
package dev.miau.editor.search;

import org.jspecify.annotations.NullMarked;
