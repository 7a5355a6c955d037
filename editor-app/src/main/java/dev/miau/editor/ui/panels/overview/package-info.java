/** The overview of the world, as thumbnails or a table. */
@NullMarked
package dev.miau.editor.ui.panels.overview;

import org.jspecify.annotations.NullMarked;
