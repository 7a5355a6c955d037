package dev.miau.engine.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.miau.engine.level.Level;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Boards from spreadsheets and listings, and other games' formats. In these tables → is a tab and ~ ends a line. */
class BoardSourcesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            CAT→IS→YOU→~→FLAG→IS→WIN~cat→→flag→rock~   ¦ CAT IS YOU .~. FLAG IS WIN~cat . flag rock
            CAT→IS→YOU~→FLAG→IS→WIN~cat→→flag→rock~    ¦ CAT IS YOU .~. FLAG IS WIN~cat . flag rock
            →CAT→IS~→→~→cat→                           ¦ . CAT IS~. . .~. cat .
            CAT→→IS~rock→→cat                          ¦ CAT . IS~rock . cat
            CAT→→IS                                    ¦ CAT . IS
            CAT→IS→YOU~~cat                            ¦ CAT IS YOU~. . .~cat . .
            CAT→IS→YOU~cat→.→                          ¦ CAT IS YOU~cat . .
            CAT~~IS~YOU                                ¦ CAT~.~IS~YOU
            The beach→→~CAT→IS→YOU~→cat→               ¦ CAT IS YOU~. cat .
            CAT,IS,YOU,~,"FLAG",IS,WIN~cat,,,~,,,      ¦ CAT IS YOU .~. FLAG IS WIN~cat . . .~. . . .
            sep=;~The beach;;~;;~CAT;IS;YOU~;cat;      ¦ CAT IS YOU~. cat .
            CAT;IS;YOU~;cat+sand;                      ¦ CAT IS YOU~. cat+sand .
            CAT→→IS→YOU~cat+driftwood→.→rock           ¦ CAT IS YOU~cat+driftwood . rock
            CAT→→IS→YOU~cat+driftwood→rock→rock        ¦ CAT IS YOU~cat+driftwood rock rock
            →CAT IS YOU~→cat . rock~→                  ¦ CAT IS YOU~cat . rock
            →CAT→IS~→cat→.                             ¦ CAT IS~cat .
            1 CAT IS YOU~2 FLAG IS WIN~3 cat . flag    ¦ CAT IS YOU~FLAG IS WIN~cat . flag
            10 CAT IS YOU~20 . . .~25 cat . .          ¦ CAT IS YOU~. . .~cat . .
            CAT→IS→YOU~→→~cat→.→flag                   ¦ CAT IS YOU~. . .~cat . flag
            9: CAT IS YOU~10: . cat .                  ¦ CAT IS YOU~. cat .
            1. CAT . .~2. IS . .~3. YOU . cat          ¦ CAT . .~IS . .~YOU . cat
            1→CAT IS YOU~2→~3→cat . .                  ¦ CAT IS YOU~cat . .
            The beach~2 | CAT IS YOU~1 | cat . .       ¦ CAT IS YOU~cat . .
            0 1 2~0 CAT IS YOU~1 cat . .               ¦ CAT IS YOU~cat . .
            →A→B→C~1→CAT→IS→YOU~2→→cat→                ¦ CAT IS YOU~. cat .
            """)
    void theColumnsAreKept(String written, String meant) throws UnreadableException {
        for (String ending : List.of("\n", "\r\n")) {
            assertThat(rows(written.replace("~", ending))).isEqualTo(meant);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 IS YOU~2 IS WIN", "1 . @1~2 . .", "CAT IS YOU~1 . .~2 . .", "7 . .~3 . cat"})
    void numbersThatAreNounsStay(String board) throws UnreadableException {
        assertThat(rows(board)).isEqualTo(board);
    }

    @Test
    void anImportSaysThatItLeftLineNumbersOut() throws UnreadableException {
        assertThat(read("1 CAT IS YOU~2 cat . .", "a.txt").remarks("a"))
                .singleElement()
                .asString()
                .contains("line numbers");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '"', textBlock = """
            4 2~4 67 77 132~114 132 132 132           ¦ a map of numeric tile codes
            1,1,1~1,0,-1~1,1,1                        ¦ a map of numeric tile codes
            0A 0B 0C~0A FF 0C                         ¦ a map of numeric tile codes
            1 1 1 1                                   ¦ a map of numeric tile codes
            cave~1111~1001~1111                       ¦ a map of numeric tile codes
            ; 1~~#####~#@$.#~#####                    ¦ Sokoban level or set (XSB)
            Title: a~--####~###  #~#+* $#~######      ¦ Sokoban level or set (XSB)
            [general]~name=a~palette=default.png      ¦ Baba Is You (.ld)
            ACHTUNG!\5\1MAP                           ¦ Baba Is You (.l)
            _____~_B12_~_bkf_~_____                   ¦ bare map of a Keke level
            """)
    void otherFormatsAreRefusedByName(String text, String name) {
        assertThatThrownBy(() -> read(text, "a.txt"))
                .hasMessageStartingWith("a.txt: this is ")
                .hasMessageContaining(name);
        assertThatThrownBy(() -> WorldFile.parse(bytes(text), "a.txt")).hasMessageContaining(name);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "CAT→→IS→.~.→rock→→cat",
                "CAT IS→→YOU~a b→c",
                "→FLAG→IS→WIN~CAT→IS→YOU~cat→→flag→.",
                "→CAT IS→YOU~a→b→c"
            })
    void tabsThatCouldBeEitherAreRefusedWithTheirLine(String text) {
        assertThatThrownBy(() -> rows(text)).hasMessageStartingWith("a: line 1: a tab here may be an empty cell");
    }

    @Test
    void aStrayCommaMakesNoSpreadsheet() {
        assertThatThrownBy(() -> rows("CAT IS YOU~cat . flag,"))
                .hasMessageContaining("line 2: \"flag,\" in cell 3 is no thing");
    }

    private static String rows(String text) throws UnreadableException {
        Level level = TextBoard.parse(new String(bytes(text), StandardCharsets.UTF_8), "a");
        return TextBoard.format(level).strip().replaceAll(" +", " ").replace('\n', '~');
    }

    private static ImportedFile read(String text, String name) throws UnreadableException {
        return ImportedFile.parsePartly(bytes(text), name);
    }

    private static byte[] bytes(String text) {
        return text.replace('→', '\t').replace('~', '\n').getBytes(StandardCharsets.UTF_8);
    }
}
