package dev.miau.player.page;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Thing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.core.JSArray;

/** Turns the page's data into the engine's levels. */
final class Levels {
    private Levels() {}

    static Level of(WorldData.LevelData data) {
        List<Thing> things = Dom.list(data.getThings()).stream()
                .map(it -> new Thing(
                        it.getId(),
                        it.isWord() ? Thing.Kind.WORD : Thing.Kind.OBJECT,
                        it.getName(),
                        new Cell(it.getX(), it.getY())))
                .toList();
        Level level =
                Level.empty(data.getId(), data.getWidth(), data.getHeight()).withThings(things);
        JSArray<WorldData.LeftoverData> leftovers = data.getLeaves();
        if (leftovers == null) {
            return level;
        }
        Map<String, String> leaves = new LinkedHashMap<>();
        Dom.list(leftovers).forEach(it -> leaves.put(it.getFrom(), it.getTo()));
        return level.withMechanics(List.of(new Mechanic.Frail(leaves)));
    }
}
