/** Playtest records, as testers send them back. */
@NullMarked
package dev.miau.editor.records;

import org.jspecify.annotations.NullMarked;
