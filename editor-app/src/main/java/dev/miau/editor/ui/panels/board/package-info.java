/** The board, and the bar above it. */
@NullMarked
package dev.miau.editor.ui.panels.board;

import org.jspecify.annotations.NullMarked;
