/** The running game: a route played on a level, and a place in it. */
@NullMarked
package dev.miau.editor.model.playtest;

import org.jspecify.annotations.NullMarked;
