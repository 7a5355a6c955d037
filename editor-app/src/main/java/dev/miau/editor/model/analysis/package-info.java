/** The checks and searches that run in the background, and what they have found. */
@NullMarked
package dev.miau.editor.model.analysis;

import org.jspecify.annotations.NullMarked;
