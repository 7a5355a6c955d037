/** The live ledger of rules. */
@NullMarked
package dev.miau.editor.ledger;

import org.jspecify.annotations.NullMarked;
