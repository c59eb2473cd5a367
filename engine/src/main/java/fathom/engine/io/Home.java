package fathom.engine.io;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The folder of the user's settings, kept builds and caches. */
public final class Home {
    private static final String HOME = "FATHOM_HOME";

    private Home() {}

    /** {@code FATHOM_HOME}, or else where the system keeps settings. It need not exist yet. */
    public static Path folder() {
        return folder(System.getenv());
    }

    /** An empty variable counts as unset, or else settings would land in whatever folder Fathom was started from. */
    public static Path folder(Map<String, String> environment) {
        for (String name : List.of(HOME, "XDG_CONFIG_HOME", "APPDATA")) {
            String folder = environment.getOrDefault(name, "");
            if (!folder.isEmpty()) {
                return name.equals(HOME) ? Path.of(folder) : Path.of(folder, "fathom");
            }
        }
        return Path.of(System.getProperty("user.home"), ".config", "fathom");
    }
}
