package fathom.viewer.analysis;

import java.util.List;

/** Keeps text from a file or a bot from acting on the terminal that shows it. */
public final class SafeText {
    private SafeText() {}

    /** Each line of a program's output, escaped. */
    public static List<String> lines(String output) {
        return output.lines().map(line -> escape(line.replace("\t", "    "))).toList();
    }

    /** One line, with control codes and direction overrides spelt out: {@code \n}, {@code \x1b}. */
    public static String escape(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || c == '\r' || c == '\t') {
                safe.append('\\').append("nrt".charAt("\n\r\t".indexOf(c)));
            } else if (Character.isISOControl(c)) {
                safe.append(c < 0x10 ? "\\x0" : "\\x").append(Integer.toHexString(c));
            } else if ((c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069) || c == 0xFEFF) {
                safe.append('\\').append('u').append(Integer.toHexString(c));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }
}
