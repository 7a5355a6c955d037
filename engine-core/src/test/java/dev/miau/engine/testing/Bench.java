package dev.miau.engine.testing;

import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import java.nio.file.Path;
import java.util.List;

/** The large levels on which the solver is tuned. */
public final class Bench {
    public static final List<Fixture> LARGE = read();

    private Bench() {}

    public static Fixture large(String id) {
        return LARGE.stream()
                .filter(fixture -> fixture.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    public static Fixture withRoute(Fixture fixture, String route) {
        return fixture.withExpected(new Expected(route, null, null, null));
    }

    private static List<Fixture> read() {
        try {
            return WorldFile.read(Path.of("src", "test", "resources", "bench", "large.json"))
                    .world()
                    .fixtures();
        } catch (UnreadableException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
