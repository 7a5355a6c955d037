/** Each action, declared once, and its keys. */
@NullMarked
package dev.miau.editor.ui.actions;

import org.jspecify.annotations.NullMarked;
