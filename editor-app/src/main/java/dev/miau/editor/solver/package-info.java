/** The solver's panel and actions. */
@NullMarked
package dev.miau.editor.solver;

import org.jspecify.annotations.NullMarked;
