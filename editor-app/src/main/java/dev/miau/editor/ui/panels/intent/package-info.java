/** The Intent inspector: a level's claims, the form for one, and those that its route suggests. */
@NullMarked
package dev.miau.editor.ui.panels.intent;

import org.jspecify.annotations.NullMarked;
