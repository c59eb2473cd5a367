package fathom.viewer.ui.shell;

import fathom.viewer.ui.common.Preferences;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** The system's file dialogs, and the list of recent replays. */
record Files(Window owner, Preferences preferences) {
    private static final String RECENT = "recent";
    private static final int MOST_RECENT = 12;

    List<String> recent() {
        return preferences.list(RECENT);
    }

    void remember(Path file) {
        Stream<String> newest = Stream.of(file.toAbsolutePath().normalize().toString());
        preferences.putAll(
                RECENT,
                Stream.concat(newest, recent().stream())
                        .distinct()
                        .limit(MOST_RECENT)
                        .toList());
    }

    List<Path> chooseToOpen() {
        FileChooser chooser = chooser("Open replays");
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter("Replays", "*.replay", "*.replay.*", "*.zip"),
                        new FileChooser.ExtensionFilter("All files", "*"));
        List<File> chosen = chooser.showOpenMultipleDialog(owner);
        return chosen == null ? List.of() : chosen.stream().map(File::toPath).toList();
    }

    Optional<Path> chooseFolder() {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle("Open a folder of replays");
        chooser.setInitialDirectory(chooser("").getInitialDirectory());
        return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
    }

    Optional<Path> chooseToSave(String title, String name, String extension) {
        FileChooser chooser = chooser(title);
        // The name can come from a map, so nothing in it may lead to another folder.
        chooser.setInitialFileName(name.replace(".replay", "").replaceAll("[^\\p{L}\\p{N}_-]+", "-") + "." + extension);
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    private FileChooser chooser(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        recent().stream()
                .map(file -> new File(file).getParentFile())
                .filter(folder -> folder != null && folder.isDirectory())
                .findFirst()
                .ifPresent(chooser::setInitialDirectory);
        return chooser;
    }
}
