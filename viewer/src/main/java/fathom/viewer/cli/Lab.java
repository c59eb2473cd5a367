package fathom.viewer.cli;

import fathom.engine.host.FileTree;
import fathom.engine.io.InputException;
import fathom.engine.lab.LabCommand;
import java.io.File;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Finds the commands of the bot's lab. Its jars are large, so the launchers keep them off the class path. */
final class Lab {
    private static final ClassLoader LOADER = loader();

    private Lab() {}

    static Callable<Integer> command(String name, Terminal terminal) {
        // The lab's libraries look for their own services there.
        Thread.currentThread().setContextClassLoader(LOADER);
        for (LabCommand command : ServiceLoader.load(LabCommand.class, LOADER)) {
            if (command.name().equals(name)) {
                return command.create(terminal);
            }
        }
        throw new InputException("this build of Fathom has no lab, which '" + name + "' is part of");
    }

    /** Adds the jars in {@code lab}, beside the folder of this class's own jar, if there are any. */
    private static ClassLoader loader() {
        File[] jars = FileTree.home(Lab.class)
                .resolve("../../lab")
                .normalize()
                .toFile()
                .listFiles();
        URL[] urls = Stream.of(Objects.requireNonNullElse(jars, new File[0]))
                .filter(file -> file.getName().endsWith(".jar"))
                .sorted()
                .map(Lab::url)
                .toArray(URL[]::new);
        return urls.length == 0 ? Lab.class.getClassLoader() : new URLClassLoader(urls, Lab.class.getClassLoader());
    }

    private static URL url(File jar) {
        try {
            return jar.toURI().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }
}
