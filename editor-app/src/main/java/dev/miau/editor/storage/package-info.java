/** Opening and saving, watching the file, recovery copies and preferences. It knows no JavaFX controls. */
@NullMarked
package dev.miau.editor.storage;

import org.jspecify.annotations.NullMarked;
