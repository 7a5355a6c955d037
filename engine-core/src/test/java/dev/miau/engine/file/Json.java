package dev.miau.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.miau.engine.level.World;
import java.io.IOException;

/** JSON for tests, in which {@code '} stands for a double quote. */
final class Json {
    static final String LEVEL = "{'id':'a','width':3,'height':1,'objects':[]}";
    static final String CAT = "{'id':'cat-1','kind':'object','noun':'CAT','x':0,'y':0}";

    private Json() {}

    static byte[] bytes(String json) {
        return json.replace('\'', '"').getBytes(UTF_8);
    }

    static World read(String json) throws UnreadableException {
        return WorldFile.parse(bytes(json), "w.json").world();
    }

    static UnreadableException refusal(String json) {
        UnreadableException refusal = catchThrowableOfType(UnreadableException.class, () -> read(json));
        assertThat(refusal).as("the refusal").isNotNull();
        return refusal;
    }

    /** Returns a world of one level that has these things. */
    static String withThings(String things) {
        return "[{'id':'a','level':" + LEVEL.replace("[]", "[" + things + "]") + "}]";
    }

    /** Returns a world of one fixture that has these fields after its level. */
    static String withFields(String fields) {
        return "[{'id':'a','level':" + LEVEL + "," + fields + "}]";
    }

    static String write(World world) throws IOException {
        return compact(new String(WorldFile.format(world), UTF_8));
    }

    /** Undoes the standard layout. */
    static String compact(String json) {
        return json.replaceAll("\n *", "").replace("\": ", "\":").replace('"', '\'');
    }
}
