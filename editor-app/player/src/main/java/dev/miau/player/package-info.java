/** What the playtesters' page and the editor share. It runs on the JVM and in a browser. */
@NullMarked
package dev.miau.player;

import org.jspecify.annotations.NullMarked;
