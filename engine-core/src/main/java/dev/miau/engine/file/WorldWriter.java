package dev.miau.engine.file;

import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Observation;
import dev.miau.engine.level.Outcome;
import dev.miau.engine.level.Parse;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a world into values for {@link JsonOutput}. */
final class WorldWriter {
    private WorldWriter() {}

    static Object world(World world) {
        List<Fixture> fixtures = world.fixtures();
        if (world.shape() == World.Shape.ARRAY || fixtures.size() != 1) {
            return fixtures.stream().map(WorldWriter::fixture);
        }
        Fixture only = fixtures.get(0);
        boolean bare = world.shape() == World.Shape.LEVEL && only.equals(Fixture.of(only.level()));
        return bare ? level(only.level()) : fixture(only);
    }

    static JsonObject thing(Thing thing) {
        return new JsonObject(Keys.THING, thing.extras())
                .put("id", thing.id())
                .put("kind", thing.isWord() ? "word" : "object")
                .put(thing.isWord() ? "text" : "noun", thing.name())
                .put("x", thing.cell().x())
                .put("y", thing.cell().y());
    }

    static JsonObject observation(Observation observation) {
        return new JsonObject(Keys.OBSERVATION, observation.extras())
                .put("afterTurn", observation.afterTurn())
                .put("crumbled", observation.crumbled().stream().map(WorldWriter::crumble))
                .put("won", observation.won())
                .putIfAny(
                        "handovers",
                        observation.handovers().stream()
                                .map(WorldWriter::handover)
                                .toList())
                .putIfAny("frailMovers", observation.frailMovers());
    }

    static JsonObject event(Outcome.Entry entry) {
        JsonObject json = new JsonObject(Keys.EVENT, entry.extras())
                .put("type", entry.type())
                .put(Keys.subjectOf(entry.type()), entry.subject());
        if (Keys.changesNoun(entry.type())) {
            json.put("from", entry.from()).put("to", entry.to());
        } else if (entry.type().equals("handover")) {
            json.put("departed", entry.departed()).put("stayedOrEntered", entry.stayedOrEntered());
        }
        return json;
    }

    static JsonObject fixture(Fixture fixture) {
        Expected expected = fixture.expected();
        JsonObject json = new JsonObject(
                        Keys.FIXTURE, fixture.withIntent(Intent.NONE).extras())
                .put("id", fixture.id())
                .putIfPresent("title", fixture.title())
                .putIfPresent("proposedFields", fixture.prose().proposedFields())
                .put("level", level(fixture.level()))
                .putIfPresent("expectedRoute", expected.route())
                .putIfPresent("steps", expected.steps())
                .putIfPresent("observations", each(expected.observations(), WorldWriter::observation))
                .putIfPresent("expectedOutcome", expected.outcome() == null ? null : outcome(expected.outcome()));
        IntentJson.write(fixture.intent(), json);
        return json.putIfPresent("exercises", fixture.prose().exercises())
                .putIfPresent("notes", fixture.prose().notes());
    }

    private static JsonObject level(Level level) {
        return new JsonObject(Keys.LEVEL, level.extras())
                .put("id", level.id())
                .put("width", level.width())
                .put("height", level.height())
                .put("objects", level.things().stream().map(WorldWriter::thing))
                .putIfAny(
                        "mechanics",
                        level.mechanics().stream().map(WorldWriter::mechanic).toList())
                .putIfPresent("title", level.title());
    }

    private static JsonObject mechanic(Mechanic mechanic) {
        if (mechanic instanceof Mechanic.Frail frail) {
            return new JsonObject(Keys.FRAIL, frail.extras())
                    .putUsual("id", "frail")
                    .put("type", "frail")
                    .put("version", 1)
                    .putUsual("state", "derived")
                    .put("leaves", frail.leaves());
        }
        return new JsonObject(List.of(), ((Mechanic.Unknown) mechanic).extras());
    }

    private static JsonObject crumble(Observation.Crumble crumble) {
        return new JsonObject(Keys.CRUMBLE, crumble.extras())
                .put("id", crumble.id())
                .put("from", crumble.from())
                .put("to", crumble.to());
    }

    private static JsonObject handover(Observation.Handover handover) {
        return new JsonObject(Keys.HANDOVER, handover.extras())
                .put("id", handover.id())
                .put("departed", handover.departed())
                .put("stayedOrEntered", handover.stayedOrEntered());
    }

    private static JsonObject outcome(Outcome outcome) {
        Parse parse = outcome.parse();
        return new JsonObject(Keys.OUTCOME, outcome.withParse(null).extras())
                .putIfPresent(
                        "status",
                        outcome.status() == null ? null : outcome.status().toString())
                .putIfPresent("rules", outcome.rules())
                .putIfPresent("nouns", outcome.nouns())
                .putIfPresent("events", each(outcome.events(), WorldWriter::turnEvents))
                .putIfPresent("parse", parse == null ? null : ParseJson.write(parse));
    }

    private static JsonObject turnEvents(Outcome.TurnEvents turn) {
        return new JsonObject(Keys.TURN_EVENTS, turn.extras())
                .put("afterTurn", turn.afterTurn())
                .put("events", turn.events().stream().map(WorldWriter::event));
    }

    static <T> @Nullable Stream<JsonObject> each(@Nullable List<T> values, Function<T, JsonObject> writer) {
        return values == null ? null : values.stream().map(writer);
    }
}
