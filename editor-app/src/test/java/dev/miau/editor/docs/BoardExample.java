package dev.miau.editor.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.file.TextBoard;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import dev.miau.engine.play.State;
import dev.miau.engine.rules.Rule;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Checks a text board against the lines below it:
 *
 * <ul>
 *   <li>{@code leaves: SAND → MUD, ICE → SEA} declares the frail mechanic, and comes first;
 *   <li>{@code rules: A IS B, C IS D} or {@code rules: none} is the whole ledger, in reading order;
 *   <li>{@code after RRU: won} plays on, and gives the status. The board may be drawn again below it.
 * </ul>
 */
final class BoardExample {
    private BoardExample() {}

    static void check(String block) throws UnreadableException {
        List<String> parts = List.of(block.split("(?m)^(?=leaves: |rules: |after )"));
        assertThat(parts).as("a board is followed by its rules or by moves").hasSizeGreaterThan(1);
        Level level = TextBoard.parse(parts.get(0), "example");
        State state = State.start(level);
        for (String part : parts.subList(1, parts.size())) {
            String line = part.lines().findFirst().orElseThrow();
            String key = line.substring(0, line.indexOf(':'));
            String value = line.substring(key.length() + 1).strip();
            String board = part.substring(line.length());
            if (key.equals("leaves")) {
                Map<String, String> leaves = Stream.of(value.split(", "))
                        .map(entry -> entry.split(" → "))
                        .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
                state = State.start(level.withMechanics(List.of(new Mechanic.Frail(leaves))));
            } else if (key.equals("rules")) {
                String rules =
                        state.ledger().rules().stream().map(Rule::toString).collect(Collectors.joining(", "));
                assertThat(value).isEqualTo(rules.isEmpty() ? "none" : rules);
            } else {
                for (Move move : Route.parse(key.substring("after ".length())).moves()) {
                    state = state.play(move).after();
                }
                assertThat(value).isEqualTo(state.status().toString());
            }
            if (!board.isBlank()) {
                assertThat(TextBoard.format(TextBoard.parse(board, "example")))
                        .isEqualTo(TextBoard.format(level.withThings(state.things())));
            }
        }
    }
}
