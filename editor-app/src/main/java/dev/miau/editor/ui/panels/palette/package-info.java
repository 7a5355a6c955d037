/** The objects and words to place. */
@NullMarked
package dev.miau.editor.ui.panels.palette;

import org.jspecify.annotations.NullMarked;
