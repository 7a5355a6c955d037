/** What playtest records show, once they are replayed on the open world. */
@NullMarked
package dev.miau.editor.model.records;

import org.jspecify.annotations.NullMarked;
