package dev.miau.editor.persistence;

import java.util.regex.Pattern;

/** The systems that differ in their keys, their pointers and their files. */
public enum OperatingSystem {
    WINDOWS("<>:\"/\\|?*"),
    MAC(":/"),
    LINUX("/");

    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)^(CON|PRN|AUX|NUL|(COM|LPT)\\d)(?= *(\\.|$))");

    private final String forbidden;

    OperatingSystem(String forbidden) {
        this.forbidden = forbidden;
    }

    public static OperatingSystem current() {
        String name = System.getProperty("os.name");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MAC : LINUX;
    }

    /** Returns an author's text as the name of one file, with a dash for whatever this system forbids. */
    public String fileName(String text) {
        StringBuilder name = new StringBuilder();
        text.codePoints()
                .forEach(sign -> name.appendCodePoint(sign < ' ' || forbidden.indexOf(sign) >= 0 ? '-' : sign));
        String allowed = this == WINDOWS
                ? WINDOWS_DEVICE.matcher(name).replaceFirst("$1-").replaceFirst("[. ]$", "-")
                : name.toString();
        return allowed.replaceFirst("^\\.\\.?$", "-");
    }
}
