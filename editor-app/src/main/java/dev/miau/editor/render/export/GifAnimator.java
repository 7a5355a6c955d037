package dev.miau.editor.render.export;

import dev.miau.editor.render.art.PixelImages;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Turn;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntConsumer;

/** Animates a route, a frame to a turn. Only two frames are in memory at a time. */
public final class GifAnimator {
    /** The file has grown past its limit. */
    public static final class TooLarge extends RuntimeException {
        private TooLarge(int turn) {
            super("the GIF passes the limit of " + (MOST_BYTES >> 20) + " MiB at turn " + Phrases.number(turn));
        }
    }

    private static final int MOST_BYTES = 64 << 20;
    private static final int FIRST_MILLIS = 1000;
    private static final int TURN_MILLIS = 250;
    private static final int LAST_MILLIS = 2000;
    private static final int ALWAYS_SAMPLED = 60;

    private final RouteFrames routeFrames;
    private final int turns;
    private final ImageLayout sheet;
    private final FramePainter painter;
    private BufferedImage earlier;
    private BufferedImage latest;

    private GifAnimator(RouteFrames routeFrames, int turns, ImageLayout sheet) {
        this.routeFrames = routeFrames;
        this.turns = turns;
        this.sheet = sheet;
        painter = new FramePainter(sheet);
        earlier = PixelImages.create(sheet.width(), sheet.height());
        latest = PixelImages.create(sheet.width(), sheet.height());
    }

    /**
     * Returns the bytes of a file that shows the start and the first {@code turns} turns, over and over.
     *
     * @param progress hears of each turn that is done
     * @throws TooLarge if the file would be
     */
    public static byte[] of(RouteFrames routeFrames, int turns, ImageLayout sheet, IntConsumer progress) {
        GifAnimator gif = new GifAnimator(routeFrames, turns, sheet);
        return gif.encode(gif.chooseColors(), progress);
    }

    /** Returns how long one showing of one or more turns lasts. */
    public static Duration length(int turns) {
        return Duration.ofMillis(FIRST_MILLIS + (turns - 1L) * TURN_MILLIS + LAST_MILLIS);
    }

    /** One table serves all frames, so that nothing flickers. A long route is only sampled for it. */
    private GifPalette chooseColors() {
        ColorQuantizer counts = new ColorQuantizer();
        counts.add(next(routeFrames.frame(0)));
        Set<String> seen = new HashSet<>();
        routeFrames.playTo(turns, turn -> {
            int number = turn.after().turn();
            if (bringsNewArt(turn, seen) || number <= ALWAYS_SAMPLED || number == turns) {
                counts.add(next(routeFrames.frame(turn.after())));
            }
        });
        return counts.palette();
    }

    private static boolean bringsNewArt(Turn turn, Set<String> seen) {
        int known = seen.size();
        for (Event event : turn.events()) {
            if (event instanceof Event.Transformed it) {
                seen.add(it.to());
            } else if (event instanceof Event.Crumbled it && it.to() != null) {
                seen.add(it.to());
            } else if (event instanceof Event.RuleAdded it) {
                seen.add("added " + it.rule().predicate());
            } else if (event instanceof Event.RuleRemoved it) {
                seen.add("removed " + it.rule().predicate());
            }
        }
        return seen.size() > known;
    }

    private byte[] encode(GifPalette palette, IntConsumer progress) {
        GifWriter writer = new GifWriter(palette);
        // The first frame has to be whole, so it must differ in every pixel from the one before.
        Arrays.fill(PixelImages.pixels(latest), 0);
        writer.add(next(routeFrames.frame(0)), FIRST_MILLIS);
        routeFrames.playTo(turns, turn -> {
            int number = turn.after().turn();
            writer.add(next(routeFrames.frame(turn.after())), number == turns ? LAST_MILLIS : TURN_MILLIS);
            if (writer.size() > MOST_BYTES) {
                throw new TooLarge(number);
            }
            progress.accept(number);
        });
        return writer.finish();
    }

    private FrameDiff next(Frame frame) {
        BufferedImage spare = earlier;
        earlier = latest;
        latest = spare;
        painter.paint(frame, latest);
        return new FrameDiff(PixelImages.pixels(earlier), PixelImages.pixels(latest), sheet.width());
    }
}
