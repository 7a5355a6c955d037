package dev.miau.engine.file;

import dev.miau.engine.level.AcceptedWarning;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.OtherRoute;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Words;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes {@code intent}, {@code otherRoutes} and {@code acceptedWarnings}. Authors may use these names for something else, so
 * a field is read only in our shape. Nothing in them makes a file unreadable.
 */
final class IntentJson {
    private IntentJson() {}

    static Intent read(Fields fixture) {
        return new Intent(
                list(fixture, "intent", entry -> entry.has("event"), IntentJson::claim),
                list(
                        fixture,
                        "otherRoutes",
                        entry -> entry.has("route") && entry.has("expect"),
                        IntentJson::otherRoute),
                list(
                        fixture,
                        "acceptedWarnings",
                        entry -> entry.lenient("warning", IntentJson::text) != null,
                        IntentJson::acceptedWarning));
    }

    static void write(Intent intent, JsonObject fixture) {
        fixture.putIfAny(
                        "intent", intent.claims().stream().map(IntentJson::json).toList())
                .putIfAny(
                        "otherRoutes",
                        intent.otherRoutes().stream().map(IntentJson::json).toList())
                .putIfAny(
                        "acceptedWarnings",
                        intent.acceptedWarnings().stream().map(IntentJson::json).toList());
    }

    private static <T> List<T> list(Fields fixture, String key, Predicate<Fields> isOurs, Function<Fields, T> reader) {
        Node list = fixture.peek(key);
        if (list == null
                || !list.isArray()
                || list.anyElement(entry -> !entry.isObject() || !isOurs.test(new Fields(entry)))) {
            return List.of();
        }
        return fixture.listIfAny(key, entry -> reader.apply(new Fields(entry)));
    }

    private static Claim claim(Fields fields) {
        String event = oneOf(Claim.EVENTS, fields.lenient("event", IntentJson::text));
        Map<Claim.Field, String> matched = new EnumMap<>(Claim.Field.class);
        for (Claim.Field field : Claim.Field.values()) {
            String value =
                    fields.lenient(field.toString(), field == Claim.Field.ID ? Node::string : IntentJson::nameOrRule);
            if (value != null) {
                matched.put(field, value);
            }
        }
        if (fields.has("to") && fields.peek("to") == null && Claim.Field.TO.fits(event)) {
            fields.required("to");
            matched.put(Claim.Field.TO, Claim.NOTHING);
        }
        return new Claim(
                event,
                matched,
                fields.lenient("atLeast", Node::integer),
                fields.lenient("atMost", Node::integer),
                fields.lenient("note", IntentJson::text),
                fields.extras(Keys.CLAIM));
    }

    private static OtherRoute otherRoute(Fields fields) {
        // Where the model has no value, the file's own is written back.
        String route = fields.lenient(
                "route", node -> Route.tidy(text(node)).matches("[UDLR]*+") ? Route.tidy(text(node)) : text(node));
        return new OtherRoute(
                fields.lenient("name", IntentJson::text),
                route == null ? "" : route,
                oneOf(OtherRoute.ENDINGS, fields.lenient("expect", IntentJson::text)),
                fields.extras(Keys.OTHER_ROUTE));
    }

    private static AcceptedWarning acceptedWarning(Fields fields) {
        return new AcceptedWarning(
                fields.required("warning").string(),
                fields.lenient("noun", IntentJson::nameOrRule),
                fields.extras(Keys.ACCEPTED_WARNING));
    }

    /** Any other text may be an author's prose, and stays as it was typed. */
    private static String nameOrRule(Node node) {
        String tidy = node.name().replaceAll("[\\s\\h]+", " ");
        return Words.isWellSpelled(tidy) || tidy.matches("\\S+ IS \\S+") ? tidy : node.string();
    }

    /** A number would not be written back as it came. */
    private static String text(Node node) {
        if (!node.isString()) {
            throw node.mustBe("a string");
        }
        return node.string();
    }

    /** Returns the choice that is meant, whatever its capitals. Anything else stays as it is, and is empty if it is no text. */
    private static String oneOf(List<String> choices, @Nullable String typed) {
        return typed == null
                ? ""
                : choices.stream()
                        .filter(typed.strip()::equalsIgnoreCase)
                        .findFirst()
                        .orElse(typed);
    }

    private static JsonObject json(Claim claim) {
        JsonObject json = new JsonObject(Keys.CLAIM, claim.extras()).putUsual("event", claim.event());
        claim.fields()
                .forEach((field, value) -> json.put(
                        field.toString(), field == Claim.Field.TO && value.equals(Claim.NOTHING) ? null : value));
        return json.putIfPresent("atLeast", claim.atLeast())
                .putIfPresent("atMost", claim.atMost())
                .putIfPresent("note", claim.note());
    }

    private static JsonObject json(OtherRoute other) {
        return new JsonObject(Keys.OTHER_ROUTE, other.extras())
                .putIfPresent("name", other.name())
                .putUsual("route", other.route())
                .putUsual("expect", other.expect());
    }

    private static JsonObject json(AcceptedWarning accepted) {
        return new JsonObject(Keys.ACCEPTED_WARNING, accepted.extras())
                .put("warning", accepted.warning())
                .putIfPresent("noun", accepted.noun());
    }
}
