/** What the parts of the window share: the actions, the look, and small controls. */
@NullMarked
package dev.miau.editor.ui;

import org.jspecify.annotations.NullMarked;
