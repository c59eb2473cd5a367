package fathom.viewer.ui.shell;

import fathom.viewer.ui.breakpoint.BreakTool;
import fathom.viewer.ui.breakpoint.WatchTool;
import fathom.viewer.ui.cpu.CpuTool;
import fathom.viewer.ui.edit.EditTool;
import fathom.viewer.ui.fork.ForkTool;
import fathom.viewer.ui.game.Bench;
import fathom.viewer.ui.game.Shortcut;
import fathom.viewer.ui.game.Tool;
import fathom.viewer.ui.mind.MindModel;
import fathom.viewer.ui.notes.NotesTool;
import fathom.viewer.ui.output.OutputTool;
import fathom.viewer.ui.review.PostMortemTool;
import fathom.viewer.ui.review.ReviewTool;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignO;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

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

    static List<Listing> all(GamePage page) {
        List<Listing> all = new ArrayList<>();
        addThoseThatFindOutWhy(all);

        // Changing the game
        all.add(new Listing(
                ForkTool.TITLE,
                MaterialDesignS.SOURCE_FORK,
                "Play a turn by hand or with another bot (P)",
                (bench, mind) -> new ForkTool(bench, mind, page.family()),
                false,
                Set.of(Shortcut.TAKE_OVER)));
        all.add(new Listing(
                NotesTool.TITLE,
                MaterialDesignB.BOOKMARK_OUTLINE,
                "Bookmarks and notes (Ctrl+B)",
                (bench, mind) -> new NotesTool(bench, page.notebook(), new Looks(page)),
                false,
                Set.of(Shortcut.BOOKMARK, Shortcut.COPY_COMMAND)));

        // Changing the bot
        all.add(new Listing(
                EditTool.TITLE,
                MaterialDesignC.CODE_BRACES,
                "Compare builds and weights of a bot, and save a turn as a test",
                EditTool::new,
                true,
                Set.of()));

        // The judge's limits
        all.add(new Listing(
                CpuTool.TITLE,
                MaterialDesignS.SPEEDOMETER,
                "CPU points against the judge's limit",
                (bench, mind) -> new CpuTool(bench),
                false,
                Set.of()));

        return all;
    }

    private static void addThoseThatFindOutWhy(List<Listing> all) {
        all.add(new Listing(
                BreakTool.TITLE,
                MaterialDesignO.OCTAGON_OUTLINE,
                "Breakpoints (F5 continues)",
                BreakTool::new,
                false,
                Set.of(Shortcut.CONTINUE, Shortcut.REVERSE_CONTINUE)));
        all.add(new Listing(
                WatchTool.TITLE,
                MaterialDesignC.CHART_LINE,
                "Watch a value over the game",
                WatchTool::new,
                false,
                Set.of()));
        all.add(new Listing(
                PostMortemTool.TITLE,
                MaterialDesignS.SKULL_OUTLINE,
                "A death's real cause and last escape (K)",
                PostMortemTool::new,
                false,
                Set.of(Shortcut.POST_MORTEM)));
        all.add(new Listing(
                ReviewTool.TITLE,
                MaterialDesignC.CLIPBOARD_TEXT_OUTLINE,
                "What decided the game, and heat maps",
                ReviewTool::new,
                false,
                Set.of()));
        all.add(new Listing(
                OutputTool.TITLE,
                MaterialDesignC.CONSOLE_LINE,
                "What the explaining bot logs and draws, though the game was played with that off",
                OutputTool::new,
                true,
                Set.of()));
    }
}
