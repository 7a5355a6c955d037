/** The board, and the bar above it. */
@NullMarked
package dev.miau.editor.board;

import org.jspecify.annotations.NullMarked;
