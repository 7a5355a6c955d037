package dev.miau.editor.persistence;

import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.WordText;
import dev.miau.engine.file.AtomicFiles;
import dev.miau.engine.file.PathNames;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** The PNG files in and below a world's folder. A name never leads out of it. */
public record PictureFolder(Path folder) {
    private static final int LONGEST_SIDE = 2048;
    private static final int MOST_BYTES = 8 << 20;

    /** Takes a name as {@link ArtFile} has it, with either kind of slash. */
    BufferedImage read(String name) throws IOException {
        return decode(find(name), WordText.quote(name));
    }

    String stamp(String name) {
        try {
            Path file = find(name);
            return Files.size(file) + " " + Files.getLastModifiedTime(file);
        } catch (IOException missing) {
            return "";
        }
    }

    /** Returns the name of a picture that can be used. One from elsewhere is first copied into the folder {@code art}. */
    public String adopt(Path picture) throws IOException {
        String own = PathNames.of(Objects.requireNonNull(picture.getFileName()));
        decode(picture, own);
        Path root = folder.toRealPath();
        Path file = picture.toRealPath();
        if (!file.startsWith(root) || !own.matches("(?i)[^\\\\\\s].*\\.png")) {
            String stem = own.replaceFirst("\\.[^.]*$", "").replaceAll("[^\\p{L}\\p{N}_-]+", "-");
            Path art = Files.createDirectories(root.resolve("art"));
            Path copy = art.resolve(Arguments.spell(stem + ".png"));
            for (int number = 2; Files.exists(copy) && Files.mismatch(copy, file) >= 0; number++) {
                copy = art.resolve(Arguments.spell(stem + "-" + number + ".png"));
            }
            AtomicFiles.write(copy, Files.readAllBytes(file));
            file = copy;
        }
        return PathNames.of(root.relativize(file)).replace(File.separatorChar, '/');
    }

    private Path find(String name) throws IOException {
        String shown = WordText.quote(name);
        Path root = folder.toRealPath();
        Path file;
        try {
            file = root.resolve(Arguments.spell(name.replace('\\', '/'))).normalize();
        } catch (IllegalArgumentException noPath) {
            throw new IOException(shown + " is no file name", noPath);
        }
        if (!file.startsWith(root) || (Files.exists(file) && !file.toRealPath().startsWith(root))) {
            throw new IOException(shown + " is outside the world's folder");
        }
        if (!AtomicFiles.isFile(file)) {
            throw new IOException(shown + " is missing");
        }
        return file;
    }

    /** The size is checked before any pixel is read. */
    private static BufferedImage decode(Path file, String name) throws IOException {
        if (Files.size(file) > MOST_BYTES) {
            throw new IOException(name + " is past the limit of " + (MOST_BYTES >> 20) + " MiB a picture");
        }
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in =
                new MemoryCacheImageInputStream(new ByteArrayInputStream(Files.readAllBytes(file)))) {
            reader.setInput(in, true, true);
            if (Math.max(reader.getWidth(0), reader.getHeight(0)) <= LONGEST_SIDE) {
                return reader.read(0);
            }
        } catch (IOException | RuntimeException damaged) {
            throw new IOException(name + " is damaged, or is no PNG", damaged);
        } finally {
            reader.dispose();
        }
        throw new IOException(name + " is past the limit of " + Phrases.number(LONGEST_SIDE) + " pixels a side");
    }
}
