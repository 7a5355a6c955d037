/** The phases of a turn, one class each, run on a mutable board. Not API: it may change in any release. */
@NullMarked
package dev.miau.engine.internal.turn;

import org.jspecify.annotations.NullMarked;
