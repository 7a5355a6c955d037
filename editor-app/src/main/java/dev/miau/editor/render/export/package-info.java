/** Makes PNG and GIF files of levels from the window's art, with no display, on any thread. */
@NullMarked
package dev.miau.editor.render.export;

import org.jspecify.annotations.NullMarked;
