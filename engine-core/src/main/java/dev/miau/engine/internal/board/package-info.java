/** The compact mutable board and the one sentence scanner. Not API: it may change in any release. */
@NullMarked
package dev.miau.engine.internal.board;

import org.jspecify.annotations.NullMarked;
