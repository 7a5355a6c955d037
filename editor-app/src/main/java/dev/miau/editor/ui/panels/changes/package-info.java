/** The Changes tab, which compares the open world with another version. */
@NullMarked
package dev.miau.editor.ui.panels.changes;

import org.jspecify.annotations.NullMarked;
