package dev.miau.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.World;
import dev.miau.engine.testing.Inputs;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files of text boards, and their titles. */
class BoardImportTest {
    private static final String BOARD = "CAT IS YOU\ncat .  rock\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            The beach               | The beach
            My first level          | My first level
            beach                   | beach
            LEVEL 1                 | LEVEL 1
            海辺                    | 海辺
            Don't look down!        | Don't look down!
            [draft] Ebb             | [draft] Ebb
            The cat and the rock    | The cat and the rock
            "# CAT IS YOU"          | CAT IS YOU
            == rock + cat ==        | rock + cat
            // in C#                | in C#
            Title: Été              | Été
            one two three:          | one two three
            one two three~          | one two three
            The beach~---------     | The beach
            The beach~=====~by Zoë~ | The beach
            """)
    void aTitleAboveABoardLeavesTheBoardAsItIs(String above, String title) throws Exception {
        Fixture fixture =
                read(above.replace('~', '\n') + "\n" + BOARD).world().fixtures().get(0);
        assertThat(fixture).isEqualTo(read(BOARD).world().fixtures().get(0).withTitle(title));
    }

    @ParameterizedTest
    @ValueSource(strings = {"wall wall wall", "ROCK KEY BOX", "Wall . Wall", "KEY IS Push", "@猫 a b", "a+b c d"})
    void aFirstRowIsNoTitle(String row) throws Exception {
        Level level = TextBoard.parse(row + "\n" + BOARD, "b");
        assertThat(level.title()).isNull();
        assertThat(level.height()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rock rock", "KEY IS", ". .", "KEY IS WIN!", "rock rock, rock"})
    void aFaultyFirstRowIsRefusedAndNotTakenForATitle(String row) {
        assertThatThrownBy(() -> read(row + "\n" + BOARD)).hasMessageMatching(".*\\.txt: line [12]: .*");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aBoardTakesItsIdFromItsFileInAnyEncoding(String charset) throws Exception {
        ImportedFile file =
                ImportedFile.of(("\uFEFFÉté\r\n" + BOARD.replace(' ', '\t')).getBytes(charset), "a/ma plage.txt");
        assertThat(file)
                .extracting(ImportedFile::world)
                .isEqualTo(read("Été\n" + BOARD).world());
        assertThat(file.remarks("ma-plage")).containsExactly("\"Été\" was read as its title");
    }

    @Test
    void frailWithNoMechanicIsRemarkedOn() throws Exception {
        assertThat(read("SAND IS FRAIL").remarks("ma-plage"))
                .singleElement()
                .asString()
                .contains("declare the frail mechanic");
    }

    @Test
    void workedExamplesGiveALevelEach() throws Exception {
        List<Fixture> levels = ImportedFile.of(Inputs.resource("import/examples.txt"), "e.txt")
                .world()
                .fixtures();
        assertThat(levels)
                .extracting(
                        Fixture::id, Fixture::title, it -> it.level().mechanics(), it -> TextBoard.format(it.level()))
                .containsExactly(
                        tuple(
                                "e-1",
                                "sand crumbles",
                                List.of(new Mechanic.Frail(Map.of("SAND", "MUD"))),
                                "CAT      IS YOU\nSAND     IS FRAIL\ncat+sand .  .\n"),
                        tuple("e-2", "a rule", List.of(), "ROCK IS PUSH+WIN\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"reading", "movement", "transforms", "frail", "contact"})
    void everyWorkedExampleOfTheRulesIsImported(String name) throws Exception {
        byte[] bytes = Inputs.resource("cases/" + name + ".txt");
        World world = ImportedFile.of(bytes, name).world();
        assertThat(world.fixtures())
                .map(it -> "== " + it.title())
                .isEqualTo(new String(bytes, UTF_8)
                        .lines()
                        .filter(line -> line.startsWith("== "))
                        .toList());
        WorldSchema.assertWrittenValid(world);
    }

    @Test
    void aFaultInAnExampleHasTheLineOfTheFile() {
        assertThatThrownBy(() -> read("== a\nboard:\n  A B\n== b\nboard:\n  A .\n  .\n"))
                .hasMessageContaining(": line 7: this row");
        assertThatThrownBy(() -> read("== a\nleaves: SAND\nboard:\n  A\n"))
                .hasMessageContaining(": line 2: leaves must");
        assertThatThrownBy(() -> read("== a\nboard:\nrules: none\n"))
                .hasMessageContaining(": line 2: there are no rows");
    }

    private static ImportedFile read(String text) throws UnreadableException {
        return ImportedFile.of(text.getBytes(UTF_8), "ma plage.txt");
    }
}
