package dev.miau.editor.model.tools;

import dev.miau.editor.model.edits.Stamp;
import dev.miau.editor.model.position.Position;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Thing;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The cells that the drawing tools cover. */
final class CellShapes {
    private CellShapes() {}

    /** Returns the cells from one to another, with no gap between them. */
    static List<Cell> line(Cell from, Cell to) {
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        int steps = Math.max(Math.abs(dx), Math.abs(dy));
        List<Cell> cells = new ArrayList<>(List.of(from));
        for (int step = 1; step <= steps; step++) {
            cells.add(from.plus(Math.round((float) dx * step / steps), Math.round((float) dy * step / steps)));
        }
        return cells;
    }

    /** Returns, row by row, the cells that hold the same as this one and are joined to it by their sides. */
    static List<Cell> region(Cell start, Position position) {
        Level level = position.level();
        Set<Stamp> wanted = contents(position.cells().at(start));
        BitSet inside = new BitSet();
        Deque<Cell> edge = new ArrayDeque<>(List.of(start));
        inside.set(start.y() * level.width() + start.x());
        List<Move> sides = List.of(Move.values());
        while (!edge.isEmpty()) {
            Cell cell = edge.remove();
            for (Move side : sides) {
                Cell next = cell.plus(side.dx(), side.dy());
                int slot = next.y() * level.width() + next.x();
                if (level.contains(next)
                        && !inside.get(slot)
                        && contents(position.cells().at(next)).equals(wanted)) {
                    inside.set(slot);
                    edge.add(next);
                }
            }
        }
        return inside.stream()
                .mapToObj(slot -> new Cell(slot % level.width(), slot / level.width()))
                .toList();
    }

    private static Set<Stamp> contents(List<Thing> things) {
        return switch (things.size()) {
            case 0 -> Set.of();
            case 1 -> Set.of(Stamp.of(things.get(0)));
            default -> things.stream().map(Stamp::of).collect(Collectors.toSet());
        };
    }
}
