package dev.miau.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.level.Parse;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pinned parses say what the rules do, so that a careless update cannot pin a fault. */
class ParsesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            and-or-is         | ROCK IS FLAG x1                | horizontal 1
            two-predicates    | ROCK IS PUSH x1, ROCK IS WIN x1 | horizontal 2
            starts-on-a-stack | FLAG IS WIN x1, ROCK IS WIN x1  | horizontal 2
            noun-or-is        | ROCK IS WIN x1, FLAG IS WIN x1  | horizontal 1
            one-cell-one-word | ''                              | ''
            shared-is         | KEY IS WIN x1, ROCK IS PUSH x1  | vertical 1, horizontal 1
            stacked-corner    | FLAG IS WIN x2, ROCK IS WIN x2  | horizontal 2, vertical 2
            one-word-each-way | KEY IS WIN x1, ROCK IS PUSH x1  | vertical 1, horizontal 1
            """)
    void eachReadsAsTheRulesSay(String id, String rules, String sentences) {
        Parse parse = Sample.named(id).fixture().expected().outcome().parse();
        assertThat(parse.rules())
                .map(rule -> rule.text() + " x" + rule.sourceCount())
                .hasToString("[" + rules + "]");
        assertThat(parse.sentences())
                .map(it -> it.axis() + " " + it.alternatives())
                .hasToString("[" + sentences + "]");
    }
}
