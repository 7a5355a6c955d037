/** The four inspectors: cell, mechanics, level and problems. */
@NullMarked
package dev.miau.editor.inspector;

import org.jspecify.annotations.NullMarked;
