package dev.miau.editor.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.testing.Worlds;
import dev.miau.engine.level.Route;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RouteTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                 | RR   | This level has no expectedRoute yet
            RRU  | RRU  | This is the expectedRoute
            RRU  | RUR  | As long as expectedRoute, and differs from move 2
            RRU  | RR   | 1 shorter than expectedRoute, and differs from move 3
            RR   | DDRR | 2 longer than expectedRoute, and differs from move 1
            """)
    void aRouteIsComparedWithTheStoredOne(String stored, String played, String text) {
        assertThat(RouteText.comparedWithStored(Route.parse(played), Worlds.routed("a", stored)))
                .isEqualTo(text);
    }
}
