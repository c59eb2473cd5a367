package fathom.engine.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;

/** Bots written as shell scripts, and checks that their processes end. For Linux. */
public final class Processes {
    private static final int POLLS = 2000;

    private Processes() {}

    /** In the body, {@code turn} reads one turn's input and leaves the dragon's {@code id} and the {@code round}. */
    public static Path shellBot(Path file, String body) throws IOException {
        Files.writeString(file, """
                #!/bin/sh
                turn() {
                    while read -r key value; do
                        case $key in ID) id=$value;; ROUND) round=$value;; '') return 0;; esac
                    done
                    return 1
                }
                """ + body + "\n");
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    /** The line of process ids that a bot is about to write. */
    public static List<Long> awaitPids(Path file) throws IOException, InterruptedException {
        for (int i = 0;
                i < POLLS && !(Files.exists(file) && Files.readString(file).endsWith("\n"));
                i++) {
            Thread.sleep(10);
        }
        return Arrays.stream(Files.readString(file).strip().split("\\s+"))
                .map(Long::valueOf)
                .toList();
    }

    public static void assertEnd(List<Long> pids) throws InterruptedException {
        for (int i = 0; i < POLLS && pids.stream().anyMatch(Processes::lives); i++) {
            Thread.sleep(10);
        }
        assertEquals(List.of(), pids.stream().filter(Processes::lives).toList(), "processes left running");
    }

    // An orphan stays a zombie for as long as process 1 neglects it.
    private static boolean lives(long pid) {
        try {
            return !Files.readString(Path.of("/proc/" + pid + "/stat")).contains(") Z ");
        } catch (IOException e) {
            return false;
        }
    }
}
