/** The live ledger of rules. */
@NullMarked
package dev.miau.editor.ui.panels.ledger;

import org.jspecify.annotations.NullMarked;
