/** What is wrong with a level, and whether a fixture holds. Start at {@link dev.miau.engine.check.Checker}. */
@NullMarked
package dev.miau.engine.check;

import org.jspecify.annotations.NullMarked;
