package dev.miau.engine.repair;

/**
 * An edit after which the expected route still wins, letter for letter, and every known shortcut is closed.
 *
 * @param edit what to change
 * @param proven whether every question of the audit was searched to the end, and none found anything
 */
public record Repair(Edit edit, boolean proven) {}
