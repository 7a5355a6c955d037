package dev.miau.editor.render.art;

import dev.miau.engine.repair.Effect;
import dev.miau.engine.repair.Role;
import java.awt.Color;

/** The colours of what a thing is for and of what an edit would do, on the board and in its key. */
public final class TrialColors {
    private TrialColors() {}

    public static Color of(Role.Kind kind, Theme theme) {
        return switch (kind) {
            case NEEDED -> theme.success();
            case GUARD -> theme.warning();
            case IDLE -> theme.mutedText();
            case UNKNOWN -> theme.accent();
        };
    }

    public static Color of(Effect.Kind kind, Theme theme) {
        return switch (kind) {
            case SAME, NOT_ALLOWED, UNKNOWN -> theme.mutedText();
            case LONGER -> theme.accent();
            case SHORTER -> theme.warning();
            case NO_WIN -> theme.danger();
            case NEW_WIN -> theme.success();
            case BREAKS_CLAIM -> theme.claim();
        };
    }
}
