/** The world as a list: which levels the search finds, their order, and which are selected. */
@NullMarked
package dev.miau.editor.model.overview;

import org.jspecify.annotations.NullMarked;
