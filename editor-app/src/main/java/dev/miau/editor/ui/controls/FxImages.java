package dev.miau.editor.ui.controls;

import dev.miau.editor.model.edits.Stamp;
import dev.miau.editor.render.art.AppearanceResolver;
import dev.miau.editor.render.art.CellPainter;
import dev.miau.editor.render.art.PixelImages;
import java.awt.image.BufferedImage;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;

/** Turns the colours and pictures of Java2D into those of JavaFX. */
public final class FxImages {
    private FxImages() {}

    public static Color paint(java.awt.Color color) {
        return Color.rgb(color.getRed(), color.getGreen(), color.getBlue());
    }

    public static Image image(BufferedImage picture) {
        WritableImage image = new WritableImage(picture.getWidth(), picture.getHeight());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        picture.getWidth(),
                        picture.getHeight(),
                        PixelFormat.getIntArgbPreInstance(),
                        PixelImages.pixels(picture),
                        0,
                        picture.getWidth());
        return image;
    }

    /** Returns a picture of an object or a word, so many points wide. */
    public static ImageView of(Settings settings, Stamp stamp, int size) {
        int pixels = (int) Math.round(size * settings.scale.get());
        ImageView view = new ImageView(image(CellPainter.paint(
                AppearanceResolver.plain(stamp.kind(), stamp.name()),
                pixels,
                settings.theme.get(),
                settings.art.get())));
        view.setFitWidth(size);
        view.setFitHeight(size);
        return view;
    }
}
