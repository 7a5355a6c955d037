package dev.miau.engine.file;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stops a reader at an offset in the text. It becomes an {@link UnreadableException} once the place is worked out. */
final class Refusal extends RuntimeException {
    private final int offset;
    private final String reason;
    private final @Nullable String level;

    Refusal(int offset, String reason) {
        this(offset, reason, null);
    }

    private Refusal(int offset, String reason, @Nullable String level) {
        super(reason, null, false, false);
        this.offset = offset;
        this.reason = reason;
        this.level = level;
    }

    Refusal inLevel(@Nullable String name) {
        return new Refusal(offset, reason, name);
    }

    Refusal about(String subject) {
        return new Refusal(offset, subject + ": " + reason, level);
    }

    UnreadableException explain(String fileName, char[] text) {
        return new UnreadableException(explain(List.of(this), fileName, text).get(0));
    }

    /** Returns the messages of refusals that are in the order of their places, in one pass over the text. */
    static List<String> explain(List<Refusal> refusals, String fileName, char[] text) {
        List<String> messages = new ArrayList<>();
        int line = 1;
        int lineStart = 0;
        int i = 0;
        for (Refusal refusal : refusals) {
            for (; i < Math.min(refusal.offset, text.length); i++) {
                boolean loneReturn = text[i] == '\r' && (i + 1 == text.length || text[i + 1] != '\n');
                if (text[i] == '\n' || loneReturn) {
                    line++;
                    lineStart = i + 1;
                }
            }
            messages.add(fileName + ": " + (refusal.level == null ? "" : "level " + refusal.level + ", ") + "line "
                    + line + ", column " + (i - lineStart + 1) + ": " + refusal.reason);
        }
        return messages;
    }
}
