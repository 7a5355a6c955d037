/** The threads that keep slow work off the UI thread. */
@NullMarked
package dev.miau.editor.concurrent;

import org.jspecify.annotations.NullMarked;
