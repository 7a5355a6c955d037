/** The solver's panel and actions. */
@NullMarked
package dev.miau.editor.ui.panels.findings;

import org.jspecify.annotations.NullMarked;
