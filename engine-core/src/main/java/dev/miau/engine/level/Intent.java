package dev.miau.engine.level;

import java.util.List;

/**
 * What the author means a level to be, beyond its one route.
 *
 * @param claims the file's {@code intent}
 * @param otherRoutes the trap, the second solution, the old shortcut
 * @param acceptedWarnings the warnings that are meant
 */
public record Intent(List<Claim> claims, List<OtherRoute> otherRoutes, List<AcceptedWarning> acceptedWarnings) {
    /** Nothing stated. */
    public static final Intent NONE = new Intent(List.of(), List.of(), List.of());

    /** Copies the lists. */
    public Intent {
        claims = List.copyOf(claims);
        otherRoutes = List.copyOf(otherRoutes);
        acceptedWarnings = List.copyOf(acceptedWarnings);
    }

    /** Returns this with other claims. */
    public Intent withClaims(List<Claim> newClaims) {
        return new Intent(newClaims, otherRoutes, acceptedWarnings);
    }

    /** Returns this with other routes. */
    public Intent withOtherRoutes(List<OtherRoute> newRoutes) {
        return new Intent(claims, newRoutes, acceptedWarnings);
    }

    /** Returns this with other accepted warnings. */
    public Intent withAcceptedWarnings(List<AcceptedWarning> newWarnings) {
        return new Intent(claims, otherRoutes, newWarnings);
    }
}
