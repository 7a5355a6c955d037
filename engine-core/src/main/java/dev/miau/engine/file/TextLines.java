package dev.miau.engine.file;

import java.nio.CharBuffer;

/** Walks the lines of a text without copying them, so that a huge one can be refused before it takes more memory. */
final class TextLines {
    private final CharBuffer text;
    private int number;
    private int start;
    private int end;
    private int next;

    TextLines(CharBuffer text, int firstNumber) {
        this.text = text;
        number = firstNumber - 1;
    }

    /** Goes to the next line, and returns whether there is one. */
    boolean advance() {
        start = next;
        if (start >= text.length()) {
            start = text.length();
            return false;
        }
        end = start;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        boolean crlf = end + 1 < text.length() && text.charAt(end) == '\r' && text.charAt(end + 1) == '\n';
        next = end + (crlf ? 2 : 1);
        number++;
        return true;
    }

    CharBuffer line() {
        return text.subSequence(start, end);
    }

    int number() {
        return number;
    }

    /** Returns where the line starts, or the text's length after the last. */
    int start() {
        return start;
    }
}
