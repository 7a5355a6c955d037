/** The playtesters' page. It runs only in a browser, and takes every rule from the engine. */
@NullMarked
package dev.miau.player.page;

import org.jspecify.annotations.NullMarked;
