/** The {@code miau} command: one class a command. It never loads JavaFX. */
@NullMarked
package dev.miau.editor.cli;

import org.jspecify.annotations.NullMarked;
