package fathom.viewer.ui.shell;

import fathom.engine.api.Team;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.notes.Bookmark;
import fathom.viewer.analysis.notes.ViewLine;
import fathom.viewer.paint.Lens;
import fathom.viewer.paint.Overlay;
import fathom.viewer.paint.Subject;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.notes.NotesTool;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How a game's screen is being looked at, to and from a bookmark. */
record Looks(GamePage page) implements NotesTool.Screen {
    @Override
    public Optional<String> command() {
        GameScreen screen = page.screen();
        Timeline timeline = screen.game().timeline();
        List<String> options = new ArrayList<>(page.readWith());
        Team team = screen.mind().team();
        String bot = screen.mind().bot(team);
        if (!bot.isEmpty() && !bot.equals(Explainer.defaultBot(timeline, team))) {
            options.addAll(List.of("--bot", new File(bot).exists() ? new File(bot).getAbsolutePath() : bot));
        }
        return page.file().filter(file -> !page.hasGrown()).map(file -> ViewLine.of(file, timeline, look(""), options));
    }

    @Override
    public Bookmark look(String text) {
        GameScreen screen = page.screen();
        GameModel game = screen.game();
        List<String> overlays = new ArrayList<>(
                game.overlays().stream().sorted().map(Overlay::toString).toList());
        overlays.addAll(screen.mind().lens().names());
        return new Bookmark(
                text,
                game.moment(),
                game.focus(),
                screen.board().model().view(),
                game.followingProperty().get(),
                overlays,
                screen.tab());
    }

    @Override
    public void restore(Bookmark look) {
        GameScreen screen = page.screen();
        GameModel game = screen.game();
        screen.mind().stepper().out();
        // A tab brings overlays and a focus of its own, so it goes first.
        screen.showTab(look.tab());
        screen.playback().jumpTo(look.moment());
        if (look.focus() == Board.NOBODY) {
            game.letGo();
        } else {
            game.pin(new Subject.Dragon(look.focus()));
        }
        game.showOnly(Overlay.named(look.overlays()));
        screen.mind().look(lens -> Lens.named(look.overlays()));
        game.follow(look.following());
        screen.board().moveCamera(() -> screen.board().model().look(look.camera()));
    }
}
