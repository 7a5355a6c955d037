/**
 * Trying edits on a level: to close a shortcut, and to see what each thing is for. Start at {@link dev.miau.engine.repair.Trials}.
 */
@NullMarked
package dev.miau.engine.repair;

import org.jspecify.annotations.NullMarked;
