package dev.miau.editor.persistence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.miau.editor.testing.Worlds;
import dev.miau.engine.file.UnreadableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LevelTransferTest {
    private static final String LEVEL = "{\"id\": \"a\", \"width\": 1, \"height\": 1, \"objects\": []}";
    private static final String FIXTURE = "{\"id\": \"a\", \"mine\": [1.50], \"level\": " + LEVEL + "}";

    @ParameterizedTest
    @ValueSource(
            strings = {
                LEVEL,
                FIXTURE,
                "\uFEFF [\n" + FIXTURE + "]",
                FIXTURE + ",\n",
                ",\n" + FIXTURE + ",\n" + FIXTURE + ",",
                "```json\n" + FIXTURE + "\n```\n",
                "{\"levels\": [{\"id\": 1, \"ascii\": \"B12\"}]}"
            })
    void levelsAreReadHoweverTheirJsonWasCopied(String text) throws UnreadableException {
        assertThat(LevelTransfer.isJson(text)).isTrue();
        assertThat(LevelTransfer.parse(text).fixtures()).isNotEmpty();
    }

    @Test
    void unknownFieldsTravelAndMistakesNameTheirLine() throws Exception {
        assertThat(LevelTransfer.format(LevelTransfer.parse(FIXTURE).fixtures()))
                .contains("\"mine\"", "1.50");
        assertThatThrownBy(() -> LevelTransfer.parse(FIXTURE + ",\n" + FIXTURE.replace("1,", "1.5,")))
                .hasMessageContaining("The clipboard: level a, line 2");
        assertThatThrownBy(() -> LevelTransfer.parse("{\"name\": 1}")).hasMessageContaining("no world");
        assertThat(LevelTransfer.isJson("CAT IS YOU")).isFalse();
    }

    @Test
    void aFileWithCommentsIsLeftAlone(@TempDir Path folder) throws IOException {
        String text = "[ // mine\n" + FIXTURE + "]";
        Path file = Files.writeString(folder.resolve("a.json"), text);
        assertThatThrownBy(() -> LevelTransfer.append(List.of(Worlds.won("b")), file))
                .hasMessageContaining("has comments");
        assertThat(file).hasContent(text);
    }
}
