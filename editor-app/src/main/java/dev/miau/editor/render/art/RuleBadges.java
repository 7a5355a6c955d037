package dev.miau.editor.render.art;

import dev.miau.editor.model.position.Area;
import dev.miau.editor.model.position.Position;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.level.Thing;
import dev.miau.engine.rules.Axis;
import dev.miau.engine.rules.Sentence;
import dev.miau.engine.rules.Span;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds a place for each sentence's rule numbers that touches its outline and covers no word. */
public final class RuleBadges {
    /** In points. */
    private static final int SMALLEST_NUMBERED = 24;

    /** A badge, in pixels. */
    public record Badge(Span span, String text, Rectangle box) {}

    private final Position position;
    private final Viewport view;
    private final List<Badge> placed = new ArrayList<>();

    private RuleBadges(Position position, Viewport view) {
        this.position = position;
        this.view = view;
    }

    /** A sentence with words on all sides gets none. */
    public static List<Badge> place(Position position, Viewport view, Area visible, double scale) {
        RuleBadges badges = new RuleBadges(position, view);
        int height = (int) Math.round((view.cell() < 44 * scale ? 12 : 15) * scale);
        Set<List<?>> starts = new HashSet<>();
        for (Sentence sentence : view.cell() < SMALLEST_NUMBERED * scale
                ? List.<Sentence>of()
                : position.ledger().sentences()) {
            Span span = sentence.span();
            if (visible.contains(span.start())
                    && starts.add(List.of(span.start(), span.axis()))
                    && badges.freePlace(span, height, height).isPresent()) {
                List<Integer> numbers = position.reading().ruleNumbersFrom(span.start(), span.axis());
                Stream.of(Phrases.numbers(numbers, 5), Phrases.numbers(numbers, 2), Phrases.numbers(numbers, 1))
                        .flatMap(text -> badges
                                .freePlace(span, (int) Math.round(height * (0.55 + 0.45 * text.length())), height)
                                .map(box -> new Badge(span, text, box))
                                .stream())
                        .findFirst()
                        .ifPresent(badges.placed::add);
            }
        }
        return badges.placed;
    }

    /** The places by its first word come first. Only the foot and the right of the grid have room outside, since the rulers take the rest. */
    private Optional<Rectangle> freePlace(Span span, int width, int height) {
        Rectangle line = view.bounds(span);
        int right = line.x + line.width;
        int bottom = line.y + line.height;
        Rectangle above = new Rectangle(line.x, line.y - height, width, height);
        Rectangle below = new Rectangle(line.x, bottom, width, height);
        Rectangle before = new Rectangle(line.x - width, line.y, width, height);
        Rectangle after = new Rectangle(right, line.y, width, height);
        return (span.axis() == Axis.HORIZONTAL
                        ? Stream.of(
                                above,
                                below,
                                before,
                                after,
                                new Rectangle(right - width, line.y - height, width, height),
                                new Rectangle(right - width, bottom, width, height))
                        : Stream.of(
                                before,
                                after,
                                above,
                                below,
                                new Rectangle(line.x - width, bottom - height, width, height),
                                new Rectangle(right, bottom - height, width, height)))
                .filter(this::isFree)
                .findFirst();
    }

    private boolean isFree(Rectangle box) {
        Area under = Area.between(view.cellAt(box.x, box.y), view.cellAt(box.getMaxX() - 1, box.getMaxY() - 1));
        return under.left() >= 0
                && under.top() >= 0
                && box.getMaxX() <= view.x(position.level().width()) + box.height
                && under.cells().stream()
                        .allMatch(cell -> position.cells().at(cell).stream().noneMatch(Thing::isWord))
                && placed.stream().noneMatch(badge -> badge.box.intersects(box));
    }
}
