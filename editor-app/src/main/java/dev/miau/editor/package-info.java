/** The program's entry point. */
@NullMarked
package dev.miau.editor;

import org.jspecify.annotations.NullMarked;
