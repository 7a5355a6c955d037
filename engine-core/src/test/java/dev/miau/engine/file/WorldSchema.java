package dev.miau.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The published JSON Schema. */
final class WorldSchema {
    static final Path FILE = Path.of("..", "docs", "world.schema.json");

    private static final Schema SCHEMA = load();

    private WorldSchema() {}

    static List<String> faults(String json) {
        return SCHEMA.validate(json, InputFormat.JSON).stream()
                .map(String::valueOf)
                .toList();
    }

    static void assertWrittenValid(World world) throws IOException {
        String json = new String(WorldFile.format(world), UTF_8);
        assertThat(faults(json)).as(json).isEmpty();
    }

    private static Schema load() {
        try {
            return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                    .getSchema(Files.readString(FILE), InputFormat.JSON);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
