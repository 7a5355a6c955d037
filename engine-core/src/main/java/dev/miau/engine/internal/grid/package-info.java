/** Positions of small boards as numbered grids, for the quick search. It is no API. */
@NullMarked
package dev.miau.engine.internal.grid;

import org.jspecify.annotations.NullMarked;
