package fathom.engine.replay;

import fathom.engine.io.InputException;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.function.Function;

/**
 * One replay in a folder or a zip.
 *
 * @param name its path in there
 * @param stamp changes whenever it or its notes do
 */
public record Item(Path shelf, boolean zipped, String name, String stamp) {
    /** The file itself, or the zip that it is in. */
    public Path file() {
        return zipped ? shelf : shelf.resolve(name);
    }

    /** As an error names it. */
    public String place() {
        return zipped ? shelf + ": " + name : file().toString();
    }

    /** The reader's path is good only during the call. */
    public <T> T read(Function<Path, T> reader) {
        if (!zipped) {
            return reader.apply(file());
        }
        // Each reader has its own, because interrupting one would close a shared zip under all the others.
        try (FileSystem zip = FileSystems.newFileSystem(shelf)) {
            return reader.apply(zip.getPath(name));
        } catch (IOException e) {
            throw InputException.of(shelf, e);
        } catch (InputException e) {
            throw e.in(shelf);
        }
    }
}
