package fathom.engine.host;

import fathom.engine.api.Bot;
import fathom.engine.api.BotProvider;
import fathom.engine.api.Settings;
import fathom.engine.io.InputException;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;

/** Loads a Java bot so that it sees the JDK, the API and its own classes, and none of Fathom's own bot. */
final class BotLoader {
    private static final String API = Bot.class.getPackageName() + ".";

    private BotLoader() {}

    static JavaOptions.Applied load(Path classes, JavaOptions options) {
        try {
            ClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, new ApiOnly());
            Thread.currentThread().setContextClassLoader(loader);
            List<BotProvider> declared = Players.providers(loader);
            List<BotProvider> providers = declared.isEmpty() ? List.of(search(classes, loader)) : declared;
            // Where a jar has several bots, one can be named in place of a level.
            for (BotProvider provider : providers) {
                if (providers.size() > 1 && provider.name().equals(options.level())) {
                    return new JavaOptions("", "", options.file(), options.weights()).applyTo(provider);
                }
            }
            return options.applyTo(providers.get(0));
        } catch (InputException e) {
            throw e;
        } catch (IOException e) {
            throw new InputException("cannot be read: " + e.getMessage(), e);
        } catch (ServiceConfigurationError | LinkageError | RuntimeException e) {
            throw new InputException("cannot be loaded: " + (e.getCause() == null ? e : e.getCause()), e);
        }
    }

    /** The class that the user wrote. */
    static Class<?> type(BotProvider provider) {
        return provider instanceof Plain plain ? plain.type() : provider.getClass();
    }

    /** With no service declared, the one class that is a provider, or else the one that is a bot. */
    private static BotProvider search(Path classes, ClassLoader loader) throws IOException {
        List<Class<?>> types = new ArrayList<>();
        List<String> unusable = new ArrayList<>();
        FileTree.visit(classes, (name, file) -> {
            try {
                if (name.endsWith(".class") && !name.contains("-")) {
                    String binaryName =
                            name.substring(0, name.length() - ".class".length()).replace('/', '.');
                    types.add(Class.forName(binaryName, false, loader));
                }
            } catch (ClassNotFoundException | LinkageError e) {
                unusable.add("; " + name + " cannot be loaded: " + e.getMessage());
            }
        });
        for (Class<?> wanted : List.of(BotProvider.class, Bot.class)) {
            List<Class<?>> found = types.stream()
                    .filter(type -> wanted.isAssignableFrom(type) && canBeMade(type))
                    .toList();
            if (found.size() > 1) {
                throw new InputException("has several bots, such as "
                        + found.get(0).getName() + " and " + found.get(1).getName()
                        + "; name a provider in META-INF/services/" + BotProvider.class.getName());
            }
            if (found.size() == 1) {
                return wanted == Bot.class ? new Plain(found.get(0)) : (BotProvider) make(found.get(0));
            }
        }
        throw new InputException("has no public BotProvider or Bot with a constructor that takes nothing"
                + (unusable.isEmpty() ? "" : unusable.get(0)));
    }

    private static boolean canBeMade(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && !Modifier.isAbstract(type.getModifiers())
                && List.of(type.getConstructors()).stream()
                        .anyMatch(constructor -> constructor.getParameterCount() == 0);
    }

    private static Object make(Class<?> type) {
        try {
            return type.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
            throw cause instanceof RuntimeException own ? own : new IllegalStateException(cause);
        }
    }

    /** A bot with no levels or weights. */
    private record Plain(Class<?> type) implements BotProvider {
        @Override
        public String name() {
            return type.getSimpleName();
        }

        @Override
        public Bot newBot(Settings settings) {
            return (Bot) make(type);
        }
    }

    private static final class ApiOnly extends ClassLoader {
        ApiOnly() {
            super(getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!name.startsWith(API)) {
                throw new ClassNotFoundException(name);
            }
            return Bot.class.getClassLoader().loadClass(name);
        }
    }
}
