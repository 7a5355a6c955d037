/**
 * Finding wins and shortcuts. Start at {@link dev.miau.engine.solve.Solver}.
 */
@NullMarked
package dev.miau.engine.solve;

import org.jspecify.annotations.NullMarked;
