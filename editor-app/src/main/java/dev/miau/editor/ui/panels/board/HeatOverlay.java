package dev.miau.editor.ui.panels.board;

import dev.miau.editor.model.analysis.DeadEndSearch;
import dev.miau.editor.model.position.Area;
import dev.miau.editor.model.records.OpenRecords;
import dev.miau.editor.model.records.PlayedAttempt;
import dev.miau.editor.render.art.OverlayPainter;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.render.art.Viewport;
import dev.miau.engine.level.Cell;
import java.util.Collections;
import java.util.Map;
import java.util.stream.Stream;

/** Paints where testers walked, where they gave up, and where they stood when a win was gone. */
record HeatOverlay(Area visible, Viewport view, Theme theme, OverlayPainter overlay) {
    /** In points. A smaller cell has its colour alone. */
    private static final int SMALLEST_COUNTED = 26;

    void paint(OpenRecords records) {
        records.shown().filter(level -> !level.heat().isEmpty()).ifPresent(level -> {
            heat(level.heat());
            level.players().stream()
                    .flatMap(tester -> tester.gaveUp().stream())
                    .map(PlayedAttempt::lastCell)
                    .distinct()
                    .forEach(cell -> overlay.ring(view.bounds(Area.of(cell)), theme.danger(), 3, false));
            level.failures().stream()
                    .flatMap(attempt -> records.outlook(attempt).orElse(null) instanceof DeadEndSearch.DeadEnd end
                            ? Stream.of(attempt.path().get(end.turn()))
                            : Stream.empty())
                    .distinct()
                    .forEach(cell -> overlay.sign(view.bounds(Area.of(cell)), "✗", theme.danger()));
        });
    }

    /** A root keeps the seldom-walked cells visible beside a corridor that everyone takes. */
    private void heat(Map<Cell, Integer> steps) {
        double most = Collections.max(steps.values());
        steps.forEach((cell, count) -> {
            if (visible.contains(cell)) {
                overlay.tint(view.bounds(Area.of(cell)), theme.warning(), 0.08 + 0.42 * Math.sqrt(count / most));
                if (view.cell() >= overlay.points(SMALLEST_COUNTED)) {
                    overlay.tag(cell, 0, String.valueOf(count), theme.warning());
                }
            }
        });
    }
}
