package dev.miau.engine.repair;

/**
 * What can go from a level. It is proven that with all of it gone the routes hold, and the audit finds nothing new.
 *
 * @param edit the things to remove and the margins to trim; empty if there are none
 * @param complete false if something stays only because a search did not end
 * @param besideShortcut whether the level has a shortcut already. What may be needed to close that then stays
 */
public record Simplification(Edit edit, boolean complete, boolean besideShortcut) {}
