package dev.miau.engine.repair;

import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Route;
import org.jspecify.annotations.Nullable;

/**
 * A win that gets round what the author meant.
 *
 * @param route its moves, none of which is rejected
 * @param claim the claim that it refutes, or null if it is shorter than the expected route. A win with no crumble refutes {@code Claim.of("crumbled")}
 */
public record Shortcut(Route route, @Nullable Claim claim) {}
