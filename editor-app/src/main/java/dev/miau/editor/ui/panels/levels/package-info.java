/** The list of a world's levels, and what can be done to a level as a whole. */
@NullMarked
package dev.miau.editor.ui.panels.levels;

import org.jspecify.annotations.NullMarked;
