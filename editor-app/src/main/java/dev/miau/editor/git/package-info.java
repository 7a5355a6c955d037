/** Runs git, with no shell: to read a committed file, and to set up the drivers. */
@NullMarked
package dev.miau.editor.git;

import org.jspecify.annotations.NullMarked;
