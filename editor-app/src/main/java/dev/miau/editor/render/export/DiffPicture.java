package dev.miau.editor.render.export;

import dev.miau.editor.compare.Change;
import dev.miau.editor.compare.LevelDiff;
import dev.miau.editor.compare.LevelPair;
import dev.miau.editor.model.position.Position;
import dev.miau.editor.render.art.ChangePainter;
import dev.miau.editor.render.art.NounArt;
import dev.miau.editor.render.art.OverlayPainter;
import dev.miau.editor.render.art.PixelImages;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.render.art.TileCache;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Status;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Draws levels before and after a change, side by side and one below another. */
public final class DiffPicture {
    /** More would be too tall to read in a review, and to hold in memory. */
    public static final int MOST_LEVELS = 12;

    private static final Theme THEME = Theme.DARK;
    private static final int USUAL_CELL = 40;
    private static final int LONGEST_SIDE = 1056;

    private DiffPicture() {}

    /** Returns whether a picture would show a difference. */
    public static boolean showsIn(LevelPair pair) {
        return pair.diff()
                .map(diff -> diff.changes().stream().anyMatch(change -> !(change instanceof Change.Fields)))
                .orElse(true);
    }

    public static byte[] png(List<LevelPair> pairs, NounArt art) {
        List<BufferedImage> rows = pairs.stream().map(pair -> row(pair, art)).toList();
        BufferedImage all = blank(
                rows.stream().mapToInt(BufferedImage::getWidth).max().orElseThrow(),
                rows.stream().mapToInt(BufferedImage::getHeight).sum());
        Graphics2D graphics = all.createGraphics();
        int top = 0;
        for (BufferedImage row : rows) {
            graphics.drawImage(row, (all.getWidth() - row.getWidth()) / 2, top, null);
            top += row.getHeight();
        }
        graphics.dispose();
        return PngEncoder.encode(all);
    }

    private static BufferedImage row(LevelPair pair, NounArt art) {
        List<Level> levels = Stream.of(pair.before(), pair.after())
                .filter(Objects::nonNull)
                .map(Fixture::level)
                .toList();
        int cell = Math.min(
                USUAL_CELL,
                LONGEST_SIDE
                        / levels.stream()
                                .mapToInt(level -> Math.max(level.width(), level.height()))
                                .max()
                                .orElseThrow());
        Optional<LevelDiff> diff = pair.diff();
        Optional<BufferedImage> left = Optional.ofNullable(pair.before())
                .map(it -> board(
                        it,
                        diff.isPresent() ? "before" : "removed",
                        cell,
                        art,
                        marks -> diff.ifPresent(marks::before)));
        Optional<BufferedImage> right = Optional.ofNullable(pair.after())
                .map(it -> board(
                        it,
                        diff.isPresent() ? "after" : "added",
                        cell,
                        art,
                        marks -> diff.ifPresent(found -> marks.after(found, found.changes()))));
        List<BufferedImage> boards =
                Stream.concat(left.stream(), right.stream()).toList();
        int half = boards.stream().mapToInt(BufferedImage::getWidth).max().orElseThrow();
        BufferedImage row = blank(
                2 * half,
                boards.stream().mapToInt(BufferedImage::getHeight).max().orElseThrow());
        Graphics2D graphics = row.createGraphics();
        left.ifPresent(board -> graphics.drawImage(board, half - board.getWidth(), 0, null));
        right.ifPresent(board -> graphics.drawImage(board, half, 0, null));
        graphics.dispose();
        return row;
    }

    private static BufferedImage board(
            Fixture fixture, String note, int cell, NounArt art, Consumer<ChangePainter> marks) {
        ImageLayout sheet = ImageLayout.of(fixture.level(), cell, THEME, art);
        BufferedImage image = new FramePainter(sheet)
                .paint(new Frame(Position.of(fixture.level()), Phrases.name(fixture), note, Status.PLAYING));
        Graphics2D graphics = PixelImages.graphics(image);
        marks.accept(new ChangePainter(
                graphics,
                sheet.view(),
                new TileCache(THEME, art, cell),
                new OverlayPainter(
                        graphics, sheet.view(), THEME, sheet.scale(), new Rectangle(sheet.width(), sheet.height()))));
        graphics.dispose();
        return image;
    }

    private static BufferedImage blank(int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(THEME.backdrop());
        graphics.fillRect(0, 0, width, height);
        graphics.dispose();
        return image;
    }
}
