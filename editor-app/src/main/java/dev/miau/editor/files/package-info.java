/** The File menu: its actions and its dialogs. */
@NullMarked
package dev.miau.editor.files;

import org.jspecify.annotations.NullMarked;
