/**
 * Playing a level: immutable states, and turns whose events carry their causes. Start at {@link
 * dev.miau.engine.play.State} to play move by move, or at {@link dev.miau.engine.play.Replay} for a whole route.
 */
@NullMarked
package dev.miau.engine.play;

import org.jspecify.annotations.NullMarked;
