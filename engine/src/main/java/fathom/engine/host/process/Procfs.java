package fathom.engine.host.process;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** What Linux tells of a child through {@code /proc}. Elsewhere every answer is no. */
final class Procfs {
    private final String syscall;
    private final String outputPipe;

    /** Made before the program starts, while its descriptor 1 is still our pipe. */
    Procfs(Process process) {
        syscall = "/proc/" + process.pid() + "/syscall";
        outputPipe = target(Path.of("/proc/" + process.pid() + "/fd/1"));
    }

    boolean isRunning() {
        return call().startsWith("running");
    }

    /** A write wakes its reader before it returns, so a process asleep in this call has used up its input. */
    boolean isReadingInput() {
        String call = call();
        // The number of read() on x86-64 and on ARM64, then the descriptor.
        return call.startsWith("0 0x0 ") || call.startsWith("63 0x0 ");
    }

    /** Adds one byte to the child's output, which is the only way to wake a thread that is reading it. */
    boolean nudge() {
        try (DirectoryStream<Path> descriptors = Files.newDirectoryStream(Path.of("/proc/self/fd"))) {
            for (Path descriptor : descriptors) {
                if (!outputPipe.isEmpty() && target(descriptor).equals(outputPipe)) {
                    try (OutputStream pipe = Files.newOutputStream(descriptor, StandardOpenOption.WRITE)) {
                        pipe.write(0);
                    }
                    return true;
                }
            }
            return false;
        } catch (IOException e) {
            return false;
        }
    }

    private String call() {
        try (InputStream in = new FileInputStream(syscall)) {
            return new String(in.readNBytes(8), StandardCharsets.US_ASCII);
        } catch (IOException e) {
            return "";
        }
    }

    private static String target(Path descriptor) {
        try {
            return Files.readSymbolicLink(descriptor).toString();
        } catch (IOException e) {
            return "";
        }
    }
}
