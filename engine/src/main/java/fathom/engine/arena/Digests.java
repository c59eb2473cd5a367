package fathom.engine.arena;

import fathom.engine.host.FileTree;
import fathom.engine.host.Program;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** Short names for contents. */
public final class Digests {
    private static final int BYTES = 8;

    private Digests() {}

    public static String of(String text) {
        return of(text.getBytes(StandardCharsets.UTF_8));
    }

    /** A seed that has nothing to do with that of any other text. */
    public static long seed(String text) {
        return Long.parseUnsignedLong(of(text), 16);
    }

    static String of(byte[] content) {
        return HexFormat.of().formatHex(FileTree.sha256().digest(content), 0, BYTES);
    }

    static String of(Program program) {
        return of(FileTree.digest(program.files()));
    }
}
