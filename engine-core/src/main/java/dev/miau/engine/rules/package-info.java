/** The ledger: what the words on a board say, in reading order. Start at {@link dev.miau.engine.rules.Ledger}. */
@NullMarked
package dev.miau.engine.rules;

import org.jspecify.annotations.NullMarked;
