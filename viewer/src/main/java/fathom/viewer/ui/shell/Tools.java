package fathom.viewer.ui.shell;

import fathom.viewer.ui.game.Bench;
import fathom.viewer.ui.game.Shortcut;
import fathom.viewer.ui.game.Tool;
import fathom.viewer.ui.mind.MindModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.kordamp.ikonli.Ikon;

/** Every tool on the rail, from top to bottom. */
final class Tools {
    /**
     * @param eager it works while out of view, so it is made as soon as the panes are drawn and not when first wanted
     * @param keys are passed to it
     */
    record Listing(
            String title,
            Ikon icon,
            String tip,
            BiFunction<Bench, MindModel, Tool> maker,
            boolean eager,
            Set<Shortcut> keys) {}

    private Tools() {}

    static List<Listing> all() {
        List<Listing> all = new ArrayList<>();
        // Finding out why

        // Changing the game

        // Changing the bot

        // The judge's limits

        return all;
    }
}
