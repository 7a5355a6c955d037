package dev.miau.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages files the way that disks, merges and fingers do. */
final class Mutations {
    private static final Pattern TOKEN = Pattern.compile("\"[^\"\n]*\"|[\\w@]+|[^\\w ]");
    private static final List<String> JUNK = List.of(
            "",
            "null",
            "[]",
            "{}",
            "\"\"",
            "-1",
            "0",
            "300",
            "1.5",
            "1e99",
            "true",
            "\"IS\"",
            "\"a b\"",
            "\"\\ud800\"",
            "/*",
            "//",
            "\n",
            "\r",
            "\n<<<<<<< ours\n",
            "+",
            "@",
            "_",
            ".",
            "#",
            "==",
            ":",
            "board:",
            "猫",
            "İ",
            "🐈",
            "\0",
            "\uFEFF",
            "\u0301",
            "\u2028");

    private Mutations() {}

    /** Makes one to three changes. */
    static byte[] of(byte[] whole, Random random) {
        byte[] bytes = whole;
        for (int changes = 1 + random.nextInt(5) / 2; changes > 0 && bytes.length > 0; changes--) {
            bytes = random.nextInt(3) == 0 ? ofBytes(bytes, random) : ofTokens(bytes, random);
        }
        return bytes;
    }

    private static byte[] ofBytes(byte[] bytes, Random random) {
        int at = random.nextInt(bytes.length);
        int end = Math.min(bytes.length, at + 1 + random.nextInt(40));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(bytes, 0, at);
        switch (random.nextInt(4)) {
            case 0 -> end = bytes.length;
            case 1 -> {
                out.write(random.nextInt(256));
                end = at + 1;
            }
            case 2 -> {
                out.write(bytes, at, end - at);
                end = at;
            }
            default -> {}
        }
        out.write(bytes, end, bytes.length - end);
        return out.toByteArray();
    }

    private static byte[] ofTokens(byte[] bytes, Random random) {
        String text = new String(bytes, UTF_8);
        List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
        if (tokens.isEmpty()) {
            return bytes;
        }
        MatchResult token = tokens.get(random.nextInt(tokens.size()));
        String other = random.nextBoolean()
                ? JUNK.get(random.nextInt(JUNK.size()))
                : tokens.get(random.nextInt(tokens.size())).group();
        if (token.group().length() > 2 && random.nextInt(3) == 0) {
            // Swapping two letters leaves the syntax whole, and so reaches what lies behind it.
            char[] letters = text.toCharArray();
            int one = token.start() + 1 + random.nextInt(token.group().length() - 2);
            int two = token.start() + 1 + random.nextInt(token.group().length() - 2);
            letters[one] = text.charAt(two);
            letters[two] = text.charAt(one);
            return new String(letters).getBytes(UTF_8);
        }
        int start = token.start()
                + (random.nextInt(3) == 0 ? random.nextInt(token.group().length()) : 0);
        int end = start == token.start() ? token.end() : start + 1;
        return (text.substring(0, start) + other + text.substring(end)).getBytes(UTF_8);
    }
}
