/** Reading and writing: world files, text boards, and the JSON that commands print. Start at {@link dev.miau.engine.file.WorldFile}. */
@NullMarked
package dev.miau.engine.file;

import org.jspecify.annotations.NullMarked;
