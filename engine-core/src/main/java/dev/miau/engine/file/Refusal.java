package dev.miau.engine.file;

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
        int line = 1;
        int lineStart = 0;
        int end = Math.max(0, Math.min(offset, text.length));
        for (int i = 0; i < end; i++) {
            boolean loneReturn = text[i] == '\r' && (i + 1 == text.length || text[i + 1] != '\n');
            if (text[i] == '\n' || loneReturn) {
                line++;
                lineStart = i + 1;
            }
        }
        return new UnreadableException(fileName + ": " + (level == null ? "" : "level " + level + ", ") + "line " + line
                + ", column " + (end - lineStart + 1) + ": " + reason);
    }
}
