package dev.miau.editor.testing;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Makes and reads small pictures. */
public final class Pngs {
    private Pngs() {}

    public static Path filled(Path file, int side, int argb) throws IOException {
        BufferedImage picture = new BufferedImage(side, 16, BufferedImage.TYPE_INT_ARGB);
        int[] pixels = new int[side * 16];
        Arrays.fill(pixels, argb);
        picture.setRGB(0, 0, side, 16, pixels, 0, side);
        Files.createDirectories(file.getParent());
        ImageIO.write(picture, "png", file.toFile());
        return file;
    }

    public static Set<Integer> colors(Path file) throws IOException {
        BufferedImage picture = ImageIO.read(file.toFile());
        return IntStream.of(picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth()))
                .boxed()
                .collect(Collectors.toSet());
    }
}
