/** Starts the window, lays out its parts and wires them up. */
@NullMarked
package dev.miau.editor.ui.window;

import org.jspecify.annotations.NullMarked;
