/** Opening and saving, watching the file, recovery copies and preferences. It knows no JavaFX. */
@NullMarked
package dev.miau.editor.persistence;

import org.jspecify.annotations.NullMarked;
