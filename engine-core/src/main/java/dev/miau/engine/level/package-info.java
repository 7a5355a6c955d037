/**
 * What an author makes: worlds, fixtures, levels, things and routes, as immutable values.
 *
 * <p>These types hold whatever a readable file holds, mistakes included, so that a level with errors can be opened
 * and mended. {@code dev.miau.engine.check} finds the mistakes.
 */
@NullMarked
package dev.miau.engine.level;

import org.jspecify.annotations.NullMarked;
