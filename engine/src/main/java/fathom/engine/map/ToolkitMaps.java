package fathom.engine.map;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Finds the maps inside an installed official toolkit, without running any of it. */
final class ToolkitMaps {
    private static final String IN_PACKAGES = "site-packages/unswbc/templates/maps";

    private ToolkitMaps() {}

    /** Map files by lower-case name; empty if no toolkit is installed. */
    static Map<String, Path> find(Map<String, String> environment) {
        Map<String, Path> maps = new TreeMap<>();
        for (File prefix : prefixes(environment)) {
            List<File> libraries = new ArrayList<>(children(new File(prefix, "lib")));
            libraries.add(new File(prefix, "Lib"));
            for (File library : libraries) {
                for (File file : children(new File(library, IN_PACKAGES))) {
                    String name = file.getName().toLowerCase(Locale.ROOT);
                    if (name.endsWith(Maps.SUFFIX)) {
                        maps.putIfAbsent(name.substring(0, name.length() - Maps.SUFFIX.length()), file.toPath());
                    }
                }
            }
        }
        return maps;
    }

    /** The Python environments that may hold the toolkit, best first. */
    private static List<File> prefixes(Map<String, String> environment) {
        List<File> prefixes = new ArrayList<>();
        String python = environment.get("FATHOM_TOOLKIT_PYTHON");
        if (python != null) {
            prefixes.add(new File(new File(python).getAbsoluteFile().getParentFile(), ".."));
        }
        for (String folder : environment.getOrDefault("PATH", "").split(File.pathSeparator)) {
            File command = new File(folder, File.separatorChar == '/' ? "unswbc" : "unswbc.exe");
            if (command.isFile()) {
                prefixes.add(new File(target(command).getParentFile(), ".."));
            }
        }
        // On Windows, uv copies a tool's command instead of linking to it.
        String appData = environment.get("APPDATA");
        if (appData != null) {
            prefixes.add(new File(appData, "uv/tools/unswbc"));
        }
        return prefixes;
    }

    private static File target(File link) {
        try {
            return link.getCanonicalFile();
        } catch (IOException e) {
            return link.getAbsoluteFile();
        }
    }

    private static List<File> children(File folder) {
        File[] files = folder.listFiles();
        return files == null ? List.of() : List.of(files);
    }
}
