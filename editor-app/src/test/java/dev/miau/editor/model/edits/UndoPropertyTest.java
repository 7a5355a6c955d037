package dev.miau.editor.model.edits;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Notices;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.check.Recording;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class UndoPropertyTest {
    @Test
    void randomEditsAreUndoneAndRedoneToTheSameBytes() throws Exception {
        String file = worldWithUnknownFields();
        Set<String> made = new HashSet<>();
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            Document document = new Document(new Notices());
            document.open(parse(file));
            List<Map.Entry<String, UnaryOperator<Snapshot>>> edits =
                    new ArrayList<>(new RandomEdits(random).all().entrySet());
            Collections.shuffle(edits, random);
            List<String> versions = new ArrayList<>(List.of(file));
            for (Map.Entry<String, UnaryOperator<Snapshot>> edit : edits) {
                document.look(now -> now.showing(random.nextInt(now.keys().size())));
                World before = document.now().world();
                document.edit(edit.getKey(), edit.getValue());
                if (!document.now().world().equals(before)) {
                    made.add(edit.getKey());
                    versions.add(text(document.now().world()));
                }
            }
            String last = versions.get(versions.size() - 1);
            assertThat(text(parse(last))).as("seed %d, read again", seed).isEqualTo(last);
            for (int step = versions.size() - 2; step >= 0; step--) {
                document.undo();
                assertThat(text(document.now().world()))
                        .as("seed %d, undo", seed)
                        .isEqualTo(versions.get(step));
            }
            assertThat(document.undoName()).isEmpty();
            assertThat(document.isUnsaved()).isFalse();
            for (String version : versions.subList(1, versions.size())) {
                document.redo();
                assertThat(text(document.now().world()))
                        .as("seed %d, redo", seed)
                        .isEqualTo(version);
            }
            assertThat(document.redoName()).isEmpty();
        }
        assertThat(made).isEqualTo(new RandomEdits(new Random(0)).all().keySet());
    }

    @Test
    void unknownFieldsGoWithWhatIsMovedOrCopied() throws Exception {
        Snapshot scene = Scenes.select(Snapshot.of(parse(worldWithUnknownFields())), "cat-1");
        Snapshot edited = ThingEdits.duplicate(ThingEdits.moveSelection(scene, 0, -1));
        edited = WorldEdits.duplicate(MechanicEdits.setLeftover(GridEdits.insertRow(edited, 0), "SAND", "DUST"));
        JsonNode copy = Miau.parse(text(edited.world())).get(1);
        assertThat(copy.get("id").textValue()).isEqualTo("a-copy");
        assertThat(List.of(copy, copy.get("level"), copy.at("/level/mechanics/0")))
                .allMatch(part -> part.has("own"));
        assertThat(copy.at("/level/objects")).hasSize(13).allMatch(thing -> thing.has("own"));
    }

    /** Everything that has an id gets a field of the author's own after it. */
    private static String worldWithUnknownFields() throws Exception {
        String plain = text(World.of(List.of(Recording.pin(Worlds.draft("a"), Route.parse("RR")), Worlds.broken("b"))));
        return text(parse(plain.replaceAll("(\"id\": \"[^\"]*\")", "$1, \"own\": {\"n\": [1.50, 1e3, null]}")));
    }

    private static World parse(String text) throws UnreadableException {
        return WorldFile.parse(text.getBytes(StandardCharsets.UTF_8), "test").world();
    }

    private static String text(World world) throws IOException {
        return new String(WorldFile.format(world), StandardCharsets.UTF_8);
    }
}
