package dev.miau.editor.ui.panels.board;

import dev.miau.editor.render.art.PixelImages;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Shows an image as a grid of small ones, since JavaFX draws the whole of a node again if one pixel of it changes. */
final class TiledImageView extends Group {
    private static final int SIDE = 160;

    private record Patch(Rectangle box, PixelBuffer<IntBuffer> shown) {
        /** The render thread may be reading the shown buffer, so it only ever gets finished pictures. */
        void take(int[] pixels, int width) {
            int[] own = shown.getBuffer().array();
            int same = 0;
            while (same < box.height && hasRow(same, own, pixels, width)) {
                same++;
            }
            if (same < box.height) {
                shown.updateBuffer(buffer -> {
                    for (int row = 0; row < box.height; row++) {
                        System.arraycopy(pixels, (box.y + row) * width + box.x, own, row * box.width, box.width);
                    }
                    return null;
                });
            }
        }

        private boolean hasRow(int row, int[] own, int[] pixels, int width) {
            int from = (box.y + row) * width + box.x;
            return Arrays.equals(own, row * box.width, (row + 1) * box.width, pixels, from, from + box.width);
        }
    }

    private final List<Patch> patches = new ArrayList<>();
    private Rectangle whole = new Rectangle();
    private double scale;

    TiledImageView() {
        setManaged(false);
        setMouseTransparent(true);
    }

    /** Shows a copy of an image, of whose pixels {@code pixelsPerPoint} make a point. */
    void show(BufferedImage image, double pixelsPerPoint) {
        Rectangle size = new Rectangle(image.getWidth(), image.getHeight());
        if (!size.equals(whole) || pixelsPerPoint != scale) {
            whole = size;
            scale = pixelsPerPoint;
            cut();
        }
        patches.forEach(patch -> patch.take(PixelImages.pixels(image), whole.width));
    }

    private void cut() {
        patches.clear();
        List<ImageView> views = new ArrayList<>();
        for (int y = 0; y < whole.height; y += SIDE) {
            for (int x = 0; x < whole.width; x += SIDE) {
                Rectangle box = whole.intersection(new Rectangle(x, y, SIDE, SIDE));
                PixelBuffer<IntBuffer> buffer = new PixelBuffer<>(
                        box.width,
                        box.height,
                        IntBuffer.allocate(box.width * box.height),
                        PixelFormat.getIntArgbPreInstance());
                patches.add(new Patch(box, buffer));
                ImageView view = new ImageView(new WritableImage(buffer));
                view.setSmooth(false);
                view.setX(x / scale);
                view.setY(y / scale);
                view.setFitWidth(box.width / scale);
                view.setFitHeight(box.height / scale);
                views.add(view);
            }
        }
        getChildren().setAll(views);
    }
}
