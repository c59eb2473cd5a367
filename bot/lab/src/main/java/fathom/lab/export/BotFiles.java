package fathom.lab.export;

import fathom.engine.host.FileTree;
import fathom.engine.io.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.teavm.parsing.ClasspathResourceProvider;
import org.teavm.parsing.resource.Resource;
import org.teavm.parsing.resource.ResourceProvider;

/**
 * The files that TeaVM translates: a bot's own, then the API, the runtime and TeaVM's library. The bot's are only read, and
 * no class loader is given them, so none of its code runs here.
 */
final class BotFiles implements ResourceProvider {
    private static final String CLASS = ".class";
    // A jar may hold a copy of Fathom's classes, which it does not get when it plays either.
    private static final List<String> OURS = List.of("fathom/engine/", "fathom/lab/", "org/teavm/", "META-INF/");
    // A folder that was compiled in place can hold sources, a repository and an earlier export.
    private static final Pattern NO_RESOURCE = Pattern.compile("\\.(class|java|c)$|(^|/)\\.");

    private final Set<String> names = new TreeSet<>();
    private final ResourceProvider own;
    private final ResourceProvider rest = new ClasspathResourceProvider(BotFiles.class.getClassLoader());

    BotFiles(Path classes) {
        try {
            FileTree.visit(classes, (name, file) -> {
                if (OURS.stream().noneMatch(name::startsWith)) {
                    names.add(name);
                }
            });
        } catch (IOException e) {
            throw InputException.of(classes, e);
        }
        own = ResourceProvider.ofClassPath(List.of(classes.toFile()));
    }

    boolean hasClass(String className) {
        return names.contains(className.replace('.', '/') + CLASS);
    }

    List<String> resources() {
        return names.stream().filter(NO_RESOURCE.asPredicate().negate()).toList();
    }

    @Override
    public Iterator<Resource> getResources(String name) {
        // The class loader would offer the JDK's own class wherever TeaVM's library has none.
        if (ClassLoader.getPlatformClassLoader().getResource(name) != null) {
            return Collections.emptyIterator();
        }
        return (names.contains(name) ? own : rest).getResources(name);
    }

    @Override
    public void close() {
        own.close();
    }
}
