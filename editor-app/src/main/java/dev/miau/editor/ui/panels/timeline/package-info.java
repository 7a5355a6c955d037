/** The route: its turns, what happened in each, and how the stored one fares. */
@NullMarked
package dev.miau.editor.ui.panels.timeline;

import org.jspecify.annotations.NullMarked;
