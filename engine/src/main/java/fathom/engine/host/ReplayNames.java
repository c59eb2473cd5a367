package fathom.engine.host;

import java.io.File;
import java.nio.file.Path;

/** Names a game's replay as the toolkit does, in characters that are safe in a file name and in a shell. */
public final class ReplayNames {
    private static final int LONGEST_PART = 48;

    private ReplayNames() {}

    /** For example {@code builtin-fast-vs-itself-on-lagoon}, from the three names as typed. */
    public static String stem(String botA, String botB, String map) {
        String a = label(botA);
        String b = label(botB);
        return a + "-vs-" + (a.equals(b) ? "itself" : b) + "-on-" + label(map.replaceFirst("\\.map$", ""));
    }

    private static String label(String typed) {
        File file = new File(typed);
        Path last = file.exists() ? file.toPath().toAbsolutePath().normalize().getFileName() : null;
        // In builtin:fast:weights/a.json, the first part says more than the last.
        String name = last == null ? typed.replaceAll("[^:]*[/\\\\]", "") : last.toString();
        String safe = name.replaceAll("[^\\p{L}\\p{N}._+]+", "-").replaceAll("^[-.]+", "");
        return safe.codePoints()
                .limit(LONGEST_PART)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
