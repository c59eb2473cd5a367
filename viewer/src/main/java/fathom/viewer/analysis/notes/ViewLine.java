package fathom.viewer.analysis.notes;

import fathom.engine.io.Shell;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Caption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The command that opens a game as a bookmark has it. */
public final class ViewLine {
    private ViewLine() {}

    /** @param options others that the game needs, such as its bot or map */
    public static String of(Path file, Timeline timeline, Bookmark look, List<String> options) {
        List<String> words =
                new ArrayList<>(List.of("fathom", "view", file.toAbsolutePath().toString()));
        int round = timeline.roundAt(look.moment());
        boolean focused = look.focus() != Board.NOBODY;
        boolean named = focused
                ? Caption.nextMover(timeline, look.moment()) == look.focus()
                : round >= 0 && look.moment() == timeline.roundEnd(round);
        words.addAll(named ? List.of("--round", "" + round) : List.of("--event", "" + look.moment()));
        if (focused) {
            words.addAll(List.of("--dragon", "" + look.focus()));
        }
        words.addAll(options);
        if (!look.tab().equalsIgnoreCase("facts")) {
            words.addAll(List.of("--tab", look.tab().toLowerCase(Locale.ROOT)));
        }
        // The minimap is a setting, which the option leaves alone, so naming it alone switches the rest off.
        List<String> overlays = look.overlays().stream()
                .filter(name -> !name.equals("minimap") && !name.contains(","))
                .toList();
        words.addAll(List.of("--overlay", overlays.isEmpty() ? "minimap" : String.join(",", overlays)));
        if (look.following()) {
            words.add("--follow");
        }
        return words.stream().map(Shell::word).collect(Collectors.joining(" "));
    }
}
