/** The build step that compiles the page to JavaScript. */
@NullMarked
package dev.miau.player.build;

import org.jspecify.annotations.NullMarked;
