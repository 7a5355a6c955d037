/** Small controls and dialogs that the panels share. */
@NullMarked
package dev.miau.editor.ui.controls;

import org.jspecify.annotations.NullMarked;
