/** The inspectors: cell, mechanics, level and problems. */
@NullMarked
package dev.miau.editor.ui.panels.inspector;

import org.jspecify.annotations.NullMarked;
