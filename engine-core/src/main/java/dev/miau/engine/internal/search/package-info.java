/** The search behind the solver. It is no API. */
@NullMarked
package dev.miau.engine.internal.search;

import org.jspecify.annotations.NullMarked;
