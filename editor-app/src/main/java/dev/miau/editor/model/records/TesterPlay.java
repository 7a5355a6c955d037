package dev.miau.editor.model.records;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What one tester did on one level.
 *
 * @param tester their name
 * @param older whether they played another layout, so that the replay shows little of what they saw
 * @param comment what they wrote, if anything
 * @param idleMillis the time that they spent after their last key
 * @param attempts in their order
 */
public record TesterPlay(String tester, boolean older, String comment, int idleMillis, List<PlayedAttempt> attempts) {
    public Optional<PlayedAttempt> firstWin() {
        return attempts.stream().filter(PlayedAttempt::wins).findFirst();
    }

    public Optional<PlayedAttempt> bestWin() {
        return attempts.stream()
                .filter(PlayedAttempt::wins)
                .min(Comparator.comparingInt(attempt -> attempt.route().length()));
    }

    /** Returns their last attempt, if they played this layout and never won. */
    public Optional<PlayedAttempt> gaveUp() {
        return older || attempts.isEmpty() || firstWin().isPresent()
                ? Optional.empty()
                : Optional.of(attempts.get(attempts.size() - 1));
    }

    /** Returns the time up to their first win, or all of it if there is none. */
    public long millis() {
        return (firstWin().isPresent() ? 0 : idleMillis)
                + attempts.stream()
                        .limit(firstWin().map(PlayedAttempt::number).orElse(attempts.size()))
                        .mapToLong(PlayedAttempt::millis)
                        .sum();
    }
}
