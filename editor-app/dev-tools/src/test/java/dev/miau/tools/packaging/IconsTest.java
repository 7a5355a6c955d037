package dev.miau.tools.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** The icons of the systems that the build does not run on. */
class IconsTest {
    @Test
    void eachEntryOfTheWindowsIconPointsToAPictureOfItsSize() throws IOException {
        ByteBuffer ico = ByteBuffer.wrap(Icons.ico()).order(ByteOrder.LITTLE_ENDIAN);
        List<Integer> sides = new ArrayList<>();
        for (int entry = 6; entry < 6 + 16 * ico.getShort(4); entry += 16) {
            int side = side(ico, ico.getInt(entry + 12), ico.getInt(entry + 8));
            assertThat(ico.get(entry)).isEqualTo((byte) side);
            sides.add(side);
        }
        assertThat(sides).contains(16, 32, 48, 256);
    }

    @Test
    void theChunksOfTheMacIconFillItExactly() throws IOException {
        ByteBuffer icns = ByteBuffer.wrap(Icons.icns());
        List<Integer> sides = new ArrayList<>();
        for (int chunk = 8; chunk != icns.capacity(); chunk += icns.getInt(chunk + 4)) {
            sides.add(side(icns, chunk + 8, icns.getInt(chunk + 4) - 8));
        }
        assertThat(icns.getInt(4)).isEqualTo(icns.capacity());
        assertThat(sides).contains(32, 128, 512);
    }

    private static int side(ByteBuffer file, int from, int length) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(file.array(), from, length))
                .getWidth();
    }
}
