package dev.miau.editor.render.art;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.model.position.Area;
import dev.miau.editor.model.position.Position;
import dev.miau.editor.testing.Boards;
import dev.miau.engine.level.Level;
import java.awt.Rectangle;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RuleBadgesTest {
    private static final Viewport VIEW = new Viewport(40, 0, 0);

    private static List<RuleBadges.Badge> place(Level level) {
        return RuleBadges.place(Position.of(level), VIEW, Area.of(level), 1);
    }

    @Test
    void eachWayFromACellHasItsOwnNumbers() {
        assertThat(place(Boards.level("FLAG+ROCK IS WIN / IS . . / PUSH . .")))
                .map(RuleBadges.Badge::text)
                .containsExactly("1–2", "3–4");
    }

    @Test
    void noBadgeCoversAWordOrAnotherBadge() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            Level level = Boards.random(random);
            List<Rectangle> boxes =
                    place(level).stream().map(RuleBadges.Badge::box).toList();
            assertThat(boxes).isNotEmpty().allSatisfy(box -> {
                assertThat(level.things())
                        .noneMatch(thing -> thing.isWord()
                                && VIEW.bounds(Area.of(thing.cell())).intersects(box));
                assertThat(boxes).filteredOn(box::intersects).hasSize(1);
            });
        }
    }
}
