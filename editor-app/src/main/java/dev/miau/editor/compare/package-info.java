/** What differs between two versions of a world, and the merge of two that were changed apart. */
@NullMarked
package dev.miau.editor.compare;

import org.jspecify.annotations.NullMarked;
