/** The search behind the solver. It plays every move through the referee, and is no API. */
@NullMarked
package dev.miau.engine.internal.search;

import org.jspecify.annotations.NullMarked;
