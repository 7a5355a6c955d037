package dev.miau.engine.play;

import dev.miau.engine.level.Cell;

/**
 * What a rejected move ran into.
 *
 * @param cell the cell that could not be entered, which is off the grid for an edge
 * @param cause the STOP objects there and their rules; empty for an edge
 */
public record Obstacle(Cell cell, Cause cause) {}
