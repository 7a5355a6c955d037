/** The open world, its history and its selection. */
@NullMarked
package dev.miau.editor.model.document;

import org.jspecify.annotations.NullMarked;
