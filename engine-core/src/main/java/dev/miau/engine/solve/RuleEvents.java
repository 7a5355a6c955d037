package dev.miau.engine.solve;

import dev.miau.engine.level.Claim;
import dev.miau.engine.rules.Rule;
import java.util.Objects;

/** The search knows the forming or breaking of one rule as a claim that matches that event. */
final class RuleEvents {
    private RuleEvents() {}

    static Claim added(String rule) {
        return Claim.of("ruleAdded").with(Claim.Field.RULE, rule);
    }

    static Claim removed(String rule) {
        return Claim.of("ruleRemoved").with(Claim.Field.RULE, rule);
    }

    static Rule ruleOf(Claim event) {
        return parse(Objects.requireNonNull(event.fields().get(Claim.Field.RULE)));
    }

    static Rule parse(String rule) {
        return new Rule(rule.substring(0, rule.indexOf(' ')), rule.substring(rule.lastIndexOf(' ') + 1));
    }
}
