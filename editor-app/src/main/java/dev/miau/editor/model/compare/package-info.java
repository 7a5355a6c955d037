/** The open world beside another version of it, and what its changes come to. */
@NullMarked
package dev.miau.editor.model.compare;

import org.jspecify.annotations.NullMarked;
