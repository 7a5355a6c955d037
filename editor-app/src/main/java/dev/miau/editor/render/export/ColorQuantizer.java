package dev.miau.editor.render.export;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Counts the colours of frames, and chooses those that stand best for them all. */
final class ColorQuantizer {
    private final Map<Integer, long[]> counts = new HashMap<>();

    void add(FrameDiff change) {
        change.forEach((x, y, color) -> counts.computeIfAbsent(color, key -> new long[1])[0]++);
    }

    /**
     * Takes, again and again, the colour that is served worst so far. Each is a real one and no average, so flat areas
     * keep their exact colour and need no dithering, which would bloat the file.
     */
    GifPalette palette() {
        int[] colors =
                counts.keySet().stream().mapToInt(Integer::intValue).sorted().toArray();
        long[] pixels = counts.entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .mapToLong(entry -> entry.getValue()[0])
                .toArray();
        int[] distances = new int[colors.length];
        Arrays.fill(distances, Integer.MAX_VALUE);
        int[] chosen = new int[Math.min(GifPalette.MOST_COLORS, colors.length)];
        for (int slot = 0; slot < chosen.length; slot++) {
            int worst = 0;
            for (int i = 1; i < colors.length; i++) {
                if ((double) pixels[i] * distances[i] > (double) pixels[worst] * distances[worst]) {
                    worst = i;
                }
            }
            chosen[slot] = colors[worst];
            for (int i = 0; i < colors.length; i++) {
                distances[i] = Math.min(distances[i], GifPalette.distance(colors[i], colors[worst]));
            }
        }
        return new GifPalette(chosen);
    }
}
