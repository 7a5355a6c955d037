/** The search for levels, and what it knows of each. The window and {@code miau list} share it. */
@NullMarked
package dev.miau.editor.model.query;

import org.jspecify.annotations.NullMarked;
