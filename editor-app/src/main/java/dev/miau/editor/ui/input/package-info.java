/** Keyboards, pointers and their differences between systems. */
@NullMarked
package dev.miau.editor.ui.input;

import org.jspecify.annotations.NullMarked;
