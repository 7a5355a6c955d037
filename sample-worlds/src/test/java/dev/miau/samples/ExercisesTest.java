package dev.miau.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.level.Move;
import dev.miau.engine.level.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The edits and routes that the exercises suggest do what the exercises say. */
class ExercisesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            good-morning      | 2,6=.                   | 6
            good-morning      | 8,0=TREE                | 3
            moving-day        | 10,6=.                  | 7
            the-back-door     | 2,1=. 2,3=.             | 14
            the-back-door     | 3,2=PUSH                | 10
            the-missing-word  | 8,0=MIAU                | 16
            stepping-stones   | 5,3=rock                | 14
            a-long-reach      | 2,2=KEY                 | 27
            fish-from-a-stone | 0,2=WALL                | 17
            fish-from-a-stone | 8,4=fish                | 15
            be-the-mouse      | 4,4=FISH                | 13
            be-the-mouse      | 4,4=WALL                | 16
            single-file       | 8,3=.                   | 7
            ballast           | 5,4=drift+drift         | 22
            double-duty       | 8,2=flag 4,5=AND        | 9
            special-delivery  | 3,3=WIN 8,0=.           | 11
            heavy-going       | 2,2=PUSH 2,4=STOP       | 12
            heavy-going       | 2,2=.                   | 10
            mind-the-claws    | 2,2=WIN 4,2=DEFEAT      | 7
            jump-the-queue    | 2,2=FISH 5,5=SKULL      | 12
            """)
    void anEditGivesAShortestRouteOf(String id, String edits, int moves) {
        assertThat(Sample.named(id).with(edits).shortest().orElseThrow()).hasSize(moves);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            good-morning     | 5,0=wall 5,1=wall 5,2=wall
            moving-day       | 10,6=STOP
            the-back-door    | 5,1=wall
            the-missing-word | 2,3=. 0,3=WIN
            a-long-reach     | 8,6=STOP
            single-file      | 0,2=.
            single-file      | 3,4=.
            ballast          | 3,5=.
            corner-word      | 2,0=.
            corner-word      | 6,2=skull
            stay-yourself    | 2,3=BOX
            leap-of-faith    | 7,3=wall
            """)
    void anEditLeavesNoWin(String id, String edits) {
        assertThat(Sample.named(id).with(edits).shortest()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            be-the-mouse     | 8,2=.              | URRRRDLLDLUUU                | LOST
            corner-word      | 2,0=.              | LUULRRULLDRRR                | LOST
            two-subjects     | 10,2=rock          | DURRDLDRRRLULLLLDRRRRRRRUURR | WON
            across-and-down  | 7,4=flag           | RRRRULULRDLDLUURRDDLL        | WON
            across-and-down  | 3,3=KEY+IS         | RRRRULULRDLDLUURRDDLL        | WON
            heavy-going      | 2,2=PUSH 2,4=STOP  | URRDRUUDRRUURDRR             | WON
            catch-it-in-time | 10,4=FISH          | RRUURULDDRR                  | WON
            all-at-once      | 6,1=.              | RRU                          | WON
            all-at-once      | 4,1=DEFEAT 6,1=WIN | RRU                          | LOST
            pinched          | 4,2=.              | RRRR                         | WON
            pinched          | 2,2=DEFEAT 4,2=WIN | RRRR                         | LOST
            sunk-first       | 4,2=.              | RRRR                         | WON
            sunk-first       | 4,2=DEFEAT         | RRRR                         | LOST
            first-come       | 2,2=CAT 4,2=ROCK   | LLLU                         | PLAYING
            first-come       | 4,2=MIAU           | LLLU                         | PLAYING
            """)
    void afterAnEditARouteEndsAs(String id, String edits, String route, Status status) {
        assertThat(Sample.named(id).with(edits).play(route).status()).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource({
        "stepping-stones, RRRRRR",
        "a-long-reach, RRR",
        "dig-a-hole, RRDDUDUD",
        "mind-the-claws, URRRU",
        "stay-yourself, UUU",
        "catch-it-in-time, RRUURULDDRR"
    })
    void theTemptingRouteLoses(String id, String route) {
        assertThat(Sample.named(id).play(route).status()).isEqualTo(Status.LOST);
    }

    @Test
    void walkingStraightAheadJamsTheBoxes() {
        assertThat(Sample.named("moving-day").play("RRRRR").play(Move.RIGHT).accepted())
                .isFalse();
    }
}
