package fathom.engine.arena;

import fathom.engine.host.FileTree;
import fathom.engine.host.Program;
import fathom.engine.io.InputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Short names for contents. */
final class Digests {
    private static final int BYTES = 8;

    private Digests() {}

    static String of(String text) {
        return of(text.getBytes(StandardCharsets.UTF_8));
    }

    static String of(byte[] content) {
        return HexFormat.of().formatHex(sha256().digest(content), 0, BYTES);
    }

    /** Goes by what is in a jar and not by its dates, so that building the same code again changes nothing. */
    static String of(Program program) {
        MessageDigest digest = sha256();
        for (Path root : program.files()) {
            try (OutputStream out = new DigestOutputStream(OutputStream.nullOutputStream(), digest)) {
                FileTree.visit(root, (name, file) -> {
                    if (!name.startsWith("META-INF/") || name.startsWith("META-INF/services/")) {
                        out.write((name + "\0" + Files.size(file) + "\0").getBytes(StandardCharsets.UTF_8));
                        Files.copy(file, out);
                    }
                });
            } catch (IOException e) {
                throw InputException.of(root, e);
            }
        }
        return of(digest.digest());
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
