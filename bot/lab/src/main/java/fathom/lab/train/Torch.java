package fathom.lab.train;

import fathom.engine.host.FileTree;
import fathom.engine.host.process.Command;
import fathom.engine.host.process.Scripts;
import fathom.engine.host.process.Service;
import fathom.engine.io.AtomicFiles;
import fathom.engine.io.Home;
import fathom.engine.io.InputException;
import fathom.engine.lab.Console;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Fetches DJL and PyTorch through the user's Maven, so that their mirror applies, and loads them apart from the rest. */
final class Torch {
    private static final String PACKAGE = Torch.class.getPackageName() + ".torch.";
    private static final String LIST = "classpath.txt";
    private static final List<String> PLATFORMS = List.of("linux-x86_64", "linux-aarch64", "osx-aarch64", "win-x86_64");

    private Torch() {}

    /** A JVM can do this only once, since a native library belongs to one class loader. */
    static Backend load(int threads, Console console) {
        Path folder = Home.folder().resolve("torch").toAbsolutePath();
        // Left alone, DJL downloads whatever it misses, and reports its use to its makers.
        System.setProperty("ai.djl.offline", "true");
        System.setProperty("offline", "true");
        System.setProperty("OPT_OUT_TRACKING", "true");
        System.setProperty("DJL_CACHE_DIR", folder.toString());
        System.setProperty("slf4j.internal.verbosity", "ERROR");
        System.setProperty("ai.djl.pytorch.num_interop_threads", "1");
        System.setProperty("ai.djl.pytorch.num_threads", String.valueOf(threads));
        try {
            List<URL> urls =
                    new ArrayList<>(List.of(FileTree.home(Torch.class).toUri().toURL()));
            for (Path jar : jars(folder, console)) {
                urls.add(jar.toUri().toURL());
            }
            ClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new), new FathomOnly());
            // DJL looks there for its engine and for the native libraries.
            Thread.currentThread().setContextClassLoader(loader);
            return loader.loadClass(PACKAGE + "TorchBackend")
                    .asSubclass(Backend.class)
                    .getConstructor()
                    .newInstance();
        } catch (IOException e) {
            throw InputException.of(folder, e);
        } catch (ReflectiveOperationException e) {
            Throwable cause = e;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            throw new InputException(folder + ": PyTorch cannot be loaded: " + cause.getMessage(), e);
        }
    }

    /** The classifier of PyTorch's native libraries, from the JVM's names for the system and the processor. */
    static String platform(String system, String processor) {
        String name =
                system.toLowerCase(Locale.ROOT).replaceFirst("^mac.*", "osx").replaceFirst("^win.*", "win");
        String platform = name + "-" + processor.replace("amd64", "x86_64");
        if (!PLATFORMS.contains(platform)) {
            throw new InputException(
                    "training needs PyTorch, which is built for " + String.join(", ", PLATFORMS) + ", not " + platform);
        }
        return platform;
    }

    private static List<Path> jars(Path home, Console console) throws IOException {
        String pom = Scripts.text(Torch.class, "torch.xml")
                .replace("PLATFORM", platform(System.getProperty("os.name"), System.getProperty("os.arch")));
        Path folder = home.resolve(Integer.toHexString(pom.hashCode()));
        if (!Files.exists(folder.resolve(LIST)) || !listed(folder).stream().allMatch(Files::isRegularFile)) {
            console.note("fetching PyTorch through Maven, which is done once: about 120 MB, unpacked into " + home);
            AtomicFiles.write(folder.resolve("pom.xml"), out -> out.write(pom.getBytes(StandardCharsets.UTF_8)));
            String maven = File.separatorChar == '\\' ? "mvn.cmd" : "mvn";
            Service.Result result = Service.run(new Command(List.of(maven, "-B", "-q", "validate"), folder));
            if (!result.succeeded()) {
                throw new InputException("Maven could not fetch PyTorch; run this again to carry on")
                        .withOutput(result.output().strip());
            }
        }
        return listed(folder);
    }

    private static List<Path> listed(Path folder) throws IOException {
        return Stream.of(Files.readString(folder.resolve(LIST)).strip().split(File.pathSeparator))
                .map(Path::of)
                .toList();
    }

    /** Shares Fathom's classes, except those that use DJL, and none of the libraries of which DJL has its own version. */
    private static final class FathomOnly extends ClassLoader {
        FathomOnly() {
            super(getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!name.startsWith("fathom.") || name.startsWith(PACKAGE)) {
                throw new ClassNotFoundException(name);
            }
            return Torch.class.getClassLoader().loadClass(name);
        }
    }
}
