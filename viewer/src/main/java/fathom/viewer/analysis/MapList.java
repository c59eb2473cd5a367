package fathom.viewer.analysis;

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
            File[] files = new File(entry)
                    .listFiles(file -> file.isFile() && file.getName().matches("(?i)[^.].*\\.map"));
            if (files == null) {
                maps.add(entry);
            } else if (files.length == 0) {
                throw new InputException(entry + ": this folder has no .map files");
            } else {
                Arrays.stream(files).map(File::getPath).sorted().forEach(maps::add);
            }
        }
        return maps;
    }
}
