package dev.miau.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.miau.engine.file.TextBoard;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Route;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.testing.EventText;
import dev.miau.engine.testing.Inputs;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs the worked examples of the rules, in {@code cases/}. */
class CasesTest {
    private static final List<String> FILES = List.of("reading", "movement", "transforms", "frail", "contact");

    @Test
    void thereAre74Cases() {
        assertThat(cases()).hasSize(74);
    }

    @TestFactory
    Stream<DynamicTest> eachCaseHolds() {
        return cases().map(text -> dynamicTest(text.lines().findFirst().orElseThrow(), () -> run(text)));
    }

    private static Stream<String> cases() {
        return FILES.stream()
                .map(file -> new String(Inputs.resource("cases/" + file + ".txt"), UTF_8))
                .flatMap(text -> Stream.of(text.split("(?m)^== ")).skip(1));
    }

    private static void run(String text) throws Exception {
        List<Mechanic> mechanics = List.of();
        State state = null;
        // An entry is "key: value", and the rows of a board are indented below their key.
        List<String> entries = List.of(text.strip().split("\n(?! )"));
        assertThat(entries.get(entries.size() - 1)).matches("(?s)(sentences|playing|won|lost):.*");
        for (String entry : entries.subList(1, entries.size())) {
            String key = entry.substring(0, entry.indexOf(':'));
            String value = entry.substring(key.length() + 1).strip();
            switch (key) {
                case "leaves" -> mechanics = List.of(new Mechanic.Frail(leaves(value)));
                case "board" ->
                    state = State.start(TextBoard.parse(value, "case").withMechanics(mechanics));
                case "rules" -> assertThat(rules(state.ledger())).isEqualTo(value);
                case "sentences" -> assertThat(sentences(state.ledger())).isEqualTo(value);
                case "U", "D", "L", "R" -> {
                    Turn turn = state.play(Route.parse(key).moves().get(0));
                    assertThat(turn.accepted() ? list(EventText.of(turn).stream()) : "rejected")
                            .isEqualTo(value);
                    state = turn.after();
                }
                case "playing", "won", "lost" -> {
                    assertThat(state.status()).hasToString(key);
                    assertThat(TextBoard.format(state.level().withThings(state.things())))
                            .isEqualTo(value.replace("\n  ", "\n") + "\n");
                }
                default -> throw new AssertionError("unknown entry: " + entry);
            }
        }
    }

    private static Map<String, String> leaves(String json) {
        return Pattern.compile("\"(\\w+)\": \"(\\w+)\"")
                .matcher(json)
                .results()
                .collect(Collectors.toMap(pair -> pair.group(1), pair -> pair.group(2)));
    }

    private static String rules(Ledger ledger) {
        return list(ledger.rules().stream()
                .map(rule -> rule + (ledger.sourceCount(rule) == 1 ? "" : " x" + ledger.sourceCount(rule))));
    }

    private static String sentences(Ledger ledger) {
        return list(ledger.sentences().stream().map(sentence -> sentence.span() + " x" + sentence.alternatives()));
    }

    private static String list(Stream<String> parts) {
        return parts.reduce((left, right) -> left + "; " + right).orElse("none");
    }
}
