package dev.miau.editor.ui.panels.board;

import dev.miau.editor.model.analysis.RoleReport;
import dev.miau.editor.model.analysis.TrialServices;
import dev.miau.editor.model.position.Area;
import dev.miau.editor.model.position.Position;
import dev.miau.editor.render.art.AppearanceResolver;
import dev.miau.editor.render.art.BoardPainter;
import dev.miau.editor.render.art.CellAppearance;
import dev.miau.editor.render.art.DrawnThing;
import dev.miau.editor.render.art.OverlayPainter;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.render.art.TileCache;
import dev.miau.editor.render.art.TrialColors;
import dev.miau.editor.render.art.Viewport;
import dev.miau.editor.text.TrialText;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import dev.miau.engine.repair.Edit;
import dev.miau.engine.repair.Effect;
import dev.miau.engine.repair.Role;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Paints the trial that is on show over the board: a ghost of an edit, what each thing is for, or what the brush would do in each cell. */
record TrialOverlay(
        Position position,
        Area visible,
        Viewport view,
        TileCache tiles,
        BoardPainter cells,
        Graphics2D graphics,
        OverlayPainter overlay) {
    /** In points. A smaller cell has its colour alone. */
    private static final int SMALLEST_TAGGED = 16;

    void paint(TrialServices trials) {
        Optional<Edit> ghost = trials.ghost();
        if (ghost.isPresent()) {
            ghost(ghost.get());
        } else if (trials.view() == TrialServices.View.ROLES) {
            trials.roles().task().result().ifPresent(this::roles);
        } else if (trials.view() == TrialServices.View.EFFECTS) {
            trials.effects().result().ifPresent(effects -> effects.forEach(this::effect));
        }
    }

    private void ghost(Edit edit) {
        Theme theme = tiles.theme();
        Set<Thing> taken = Set.copyOf(edit.taken());
        Map<String, Thing> placed =
                edit.placed().stream().collect(Collectors.toMap(Thing::id, thing -> thing, (one, other) -> one));
        Map<Cell, List<Thing>> leaving = taken.stream()
                .filter(thing -> visible.contains(thing.cell()))
                .collect(Collectors.groupingBy(Thing::cell));
        leaving.forEach((cell, things) -> {
            cells.paint(
                    cell,
                    AppearanceResolver.of(
                            position.cells().at(cell).stream()
                                    .filter(thing -> !taken.contains(thing))
                                    .toList(),
                            position));
            faint(cell, AppearanceResolver.of(things, position), 0.25f);
            if (things.stream().anyMatch(thing -> !placed.containsKey(thing.id()))) {
                overlay.sign(bounds(cell), "×", theme.danger());
            }
        });
        edit.placed().stream().collect(Collectors.groupingBy(Thing::cell)).forEach((cell, things) -> {
            overlay.tint(bounds(cell), theme.success(), 0.2);
            faint(
                    cell,
                    new CellAppearance(things.stream()
                            .map(thing -> new DrawnThing(thing.kind(), thing.name(), false, false))
                            .toList()),
                    0.7f);
            overlay.ring(bounds(cell), theme.success(), 2, true);
        });
        // One arrow does for all the words of a sentence.
        Set<Cell> shifts = new HashSet<>();
        for (Thing from : edit.taken()) {
            Thing to = placed.get(from.id());
            if (to != null
                    && shifts.add(to.cell().plus(-from.cell().x(), -from.cell().y()))) {
                overlay.arrow(from.cell(), to.cell(), theme.success());
            }
        }
        Level level = position.level();
        edit.rows().forEach(y -> trimmed(new Area(0, y, level.width() - 1, y)));
        edit.columns().forEach(x -> trimmed(new Area(x, 0, x, level.height() - 1)));
    }

    private void trimmed(Area line) {
        overlay.tint(view.bounds(line), tiles.theme().danger(), 0.25);
        overlay.ring(view.bounds(line), tiles.theme().danger(), 1.5, true);
    }

    private void faint(Cell cell, CellAppearance appearance, float opacity) {
        Composite solid = graphics.getComposite();
        graphics.setComposite(AlphaComposite.SrcOver.derive(opacity));
        graphics.drawImage(tiles.sprite(appearance), view.x(cell.x()), view.y(cell.y()), null);
        graphics.setComposite(solid);
    }

    private void roles(RoleReport report) {
        Theme theme = tiles.theme();
        report.byCell().forEach((cell, things) -> {
            if (!visible.contains(cell)) {
                return;
            }
            List<Role.Kind> kinds =
                    things.stream().map(thing -> report.of(thing).kind()).toList();
            if (kinds.stream().allMatch(Role.Kind.IDLE::equals)) {
                overlay.tint(bounds(cell), theme.floor(), 0.62);
            } else if (kinds.contains(Role.Kind.NEEDED) || kinds.contains(Role.Kind.GUARD)) {
                overlay.frame(
                        bounds(cell),
                        TrialColors.of(kinds.contains(Role.Kind.NEEDED) ? Role.Kind.NEEDED : Role.Kind.GUARD, theme),
                        2);
            }
            for (int place = 0; place < kinds.size() && isTagged(); place++) {
                overlay.tag(cell, place, TrialText.sign(kinds.get(place)), TrialColors.of(kinds.get(place), theme));
            }
        });
    }

    private void effect(Cell cell, Effect effect) {
        if (!visible.contains(cell)) {
            return;
        }
        Color color = TrialColors.of(effect.kind(), tiles.theme());
        boolean plain = effect.kind() == Effect.Kind.SAME
                || effect.kind() == Effect.Kind.NOT_ALLOWED
                || effect.kind() == Effect.Kind.UNKNOWN;
        overlay.tint(bounds(cell), color, (plain ? 0.12 : 0.36) * (effect.proven() ? 1 : 0.6));
        if (isTagged()) {
            overlay.tag(cell, 0, TrialText.sign(effect), color);
        }
    }

    private boolean isTagged() {
        return view.cell() >= overlay.points(SMALLEST_TAGGED);
    }

    private Rectangle bounds(Cell cell) {
        return view.bounds(Area.of(cell));
    }
}
