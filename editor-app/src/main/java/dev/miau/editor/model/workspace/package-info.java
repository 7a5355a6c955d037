/** The open world together with all that is derived from it for display. */
@NullMarked
package dev.miau.editor.model.workspace;

import org.jspecify.annotations.NullMarked;
