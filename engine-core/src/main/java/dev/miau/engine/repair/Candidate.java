package dev.miau.engine.repair;

import java.util.Comparator;

/** An edit after which the routes still do as they should, and its {@link EditCosts cost}. */
record Candidate(Edit edit, int cost) {
    static final Comparator<Candidate> CHEAPEST_FIRST = Comparator.comparingInt(Candidate::cost);
}
