package dev.miau.editor.render.art;

import static dev.miau.editor.render.art.Pictures.pick;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.model.position.Position;
import dev.miau.editor.testing.Boards;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoardImageCacheTest {
    private static final List<String> NOUNS = List.of("MIAU", "ROCK");

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aLayerCarriedThroughRandomChangesLooksFreshlyPainted(int seed) {
        Random random = new Random(seed);
        Level level = Boards.level(". . . . / . . . . / . . . .");
        Viewport view = new Viewport(16, 2, 2);
        TileCache tiles = new TileCache(Theme.DARK, NounArt.BUNDLED, view.cell());
        int width = 70;
        BoardImageCache layer = new BoardImageCache();
        for (int step = 0; step < 500; step++) {
            switch (random.nextInt(40)) {
                case 0 -> view = new Viewport(view.cell(), random.nextInt(-20, 20), random.nextInt(-20, 20));
                case 1 ->
                    tiles = new TileCache(pick(random, List.of(Theme.DARK, Theme.LIGHT)), NounArt.BUNDLED, view.cell());
                case 2 -> width = random.nextInt(50, 80);
                case 3 -> level = level.withSize(random.nextInt(3, 5), random.nextInt(2, 4));
                default -> level = edited(level, random, step);
            }
            Position position = Position.of(level);
            BufferedImage carried = PixelImages.create(width, 52);
            BufferedImage fresh = PixelImages.create(width, 52);
            layer.paint(carried, position, view, tiles);
            new BoardPainter(fresh, position, view, tiles).paintAll();
            assertThat(Arrays.mismatch(PixelImages.pixels(carried), PixelImages.pixels(fresh)))
                    .as("the first wrong pixel at step " + step)
                    .isEqualTo(-1);
        }
    }

    /** Each column has its own part of speech, so that rules come and go often. */
    private static Level edited(Level level, Random random, int step) {
        List<Thing> things = new ArrayList<>(level.things());
        if (random.nextInt(16) < things.size()) {
            things.remove(random.nextInt(things.size()));
        } else {
            Cell cell = new Cell(random.nextInt(4), random.nextInt(3));
            String name = pick(
                    random,
                    List.of(NOUNS, List.of("IS"), List.of("YOU", "PUSH"), NOUNS).get(cell.x()));
            Thing.Kind kind = cell.x() == 3 ? Thing.Kind.OBJECT : Thing.Kind.WORD;
            things.add(new Thing("thing-" + step, kind, name, cell));
        }
        return level.withThings(things);
    }
}
