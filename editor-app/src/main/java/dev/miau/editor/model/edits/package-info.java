/** Every change that can be made to a world, as a function from one snapshot to the next. */
@NullMarked
package dev.miau.editor.model.edits;

import org.jspecify.annotations.NullMarked;
