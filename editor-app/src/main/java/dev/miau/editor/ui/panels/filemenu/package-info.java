/** The File menu: its actions and its dialogs. */
@NullMarked
package dev.miau.editor.ui.panels.filemenu;

import org.jspecify.annotations.NullMarked;
