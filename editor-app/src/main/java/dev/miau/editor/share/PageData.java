package dev.miau.editor.share;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.records.LayoutHash;
import dev.miau.editor.render.art.NounArt;
import dev.miau.editor.render.art.PageArt;
import dev.miau.editor.render.export.PngEncoder;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** The JSON in the page. It is built up from what play needs, so that nothing else of a fixture can get in. */
final class PageData {
    private PageData() {}

    /** Returns ASCII with no {@code <}, which no text can then use to end its element. */
    static String of(String title, List<Fixture> fixtures, NounArt art) throws IOException {
        ObjectNode world = JsonNodeFactory.instance.objectNode().put("title", title);
        ArrayNode levels = world.putArray("levels");
        StringBuilder identity = new StringBuilder();
        for (Fixture fixture : fixtures) {
            Workers.checkCancelled();
            String layout = LayoutHash.of(fixture.level());
            identity.append(layout).append(fixture.id()).append('\n');
            addLevel(
                    levels.addObject()
                            .put("id", fixture.id())
                            .put("title", Phrases.name(fixture))
                            .put("layout", layout),
                    fixture.level());
        }
        world.put("fingerprint", LayoutHash.of(identity.toString()));
        ArrayNode sprites = world.putArray("sprites");
        for (String noun : fixtures.stream()
                .flatMap(fixture -> nouns(fixture.level()))
                .distinct()
                .toList()) {
            Workers.checkCancelled();
            sprites.addObject()
                    .put("noun", noun)
                    .put("terrain", PageArt.isTerrain(noun, art))
                    .put("png", PngEncoder.encode(PageArt.sprite(noun, art)));
        }
        return new ObjectMapper()
                .writer()
                .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                .writeValueAsString(world)
                .replace("<", "\\u003c");
    }

    private static void addLevel(ObjectNode entry, Level level) {
        ArrayNode things =
                entry.put("width", level.width()).put("height", level.height()).putArray("things");
        for (Thing thing : level.things()) {
            things.addObject()
                    .put("id", thing.id())
                    .put("word", thing.isWord())
                    .put("name", thing.name())
                    .put("x", thing.cell().x())
                    .put("y", thing.cell().y());
        }
        entry.putNull("leaves");
        level.frail().ifPresent(frail -> {
            ArrayNode leaves = entry.putArray("leaves");
            frail.leaves()
                    .forEach((from, to) -> leaves.addObject().put("from", from).put("to", to));
        });
    }

    /** Returns every noun that an object has or can come to have. */
    private static Stream<String> nouns(Level level) {
        return Stream.concat(
                level.things().stream()
                        .filter(thing -> !thing.isWord() || Words.isNoun(thing.name()))
                        .map(Thing::name),
                level.frail().stream().flatMap(frail -> frail.leaves().values().stream()));
    }
}
