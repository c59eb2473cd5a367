package fathom.engine.map;

import fathom.engine.io.InputException;
import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The value of {@code --maps}. */
public final class MapList {
    public static final String DESCRIPTION = "Map files, names, or folders of .map files.";

    private MapList() {}

    /** Puts each folder's maps, by name, in its place. */
    public static List<String> expand(List<String> typed) {
        List<String> maps = new ArrayList<>();
        for (String entry : typed) {
            List<String> files = in(new File(entry));
            if (!new File(entry).isDirectory()) {
                maps.add(entry);
            } else if (files.isEmpty()) {
                throw new InputException(entry + ": this folder has no .map files");
            }
            maps.addAll(files);
        }
        return maps;
    }

    /** The paths of a folder's maps, by name. Anything but a folder has none. */
    public static List<String> in(File folder) {
        File[] files = folder.listFiles(file -> file.getName().matches("(?i)[^.].*\\.map") && file.isFile());
        return files == null
                ? List.of()
                : Arrays.stream(files).map(File::getPath).sorted().toList();
    }
}
