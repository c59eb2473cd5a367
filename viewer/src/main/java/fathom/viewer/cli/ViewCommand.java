package fathom.viewer.cli;

import fathom.engine.api.Team;
import fathom.engine.host.Players;
import fathom.engine.io.InputException;
import fathom.engine.map.Maps;
import fathom.engine.replay.Shelf;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.paint.Overlay;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.live.GameSpec;
import fathom.viewer.ui.live.LiveGame;
import fathom.viewer.ui.output.OutputTool;
import fathom.viewer.ui.shell.GamePage;
import fathom.viewer.ui.shell.GameScreen;
import fathom.viewer.ui.shell.MainWindow;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Open replays in the window, or with none, watch the built-in bot play itself.",
            "The word 'view' can be left out."
        },
        footer = {"fathom", "fathom game.replay --round 120 --dragon 0"})
final class ViewCommand implements Callable<Integer> {
    private record Opened(Timeline timeline, int moment) {}

    private enum Tab {
        FACTS,
        MOVES,
        SAFETY,
        BELIEFS,
        SONAR,
        TEAM
    }

    private final Terminal terminal;

    @Parameters(
            paramLabel = "FILE",
            description =
                    "Replays, plain or gzip, or folders or zips of them. Each gets a tab; the options are for the first.")
    private List<Path> files = new ArrayList<>();

    @Mixin
    private ReadOptions reading;

    @Mixin
    private MomentOptions moment;

    @Mixin
    private WindowOptions window;

    @Mixin
    private BotOption bot;

    @Mixin
    private OverlayOption overlay;

    @Option(
            names = "--tab",
            paramLabel = "NAME",
            description = "The inspector's tab to open on: facts, moves, safety, beliefs, sonar or team.")
    private Tab tab = Tab.FACTS;

    @Option(names = "--tool", paramLabel = "NAME", description = "The tool to open on, by its name on the rail.")
    private String tool = "";

    @Option(
            names = "--event",
            paramLabel = "N",
            description = "Just before this event, in place of --round. --dragon then only focuses.")
    private @Nullable Integer event;

    @Option(names = "--stage", paramLabel = "NAME", description = "Step into the dragon's decision, at this stage.")
    private @Nullable String stage;

    @Option(names = "--team", paramLabel = "A|B", description = "Your own team, if not the one that the file suggests.")
    private @Nullable Team team;

    @Option(names = "--follow", description = "Zoom in on the dragon, and keep the camera on it.")
    private boolean follow;

    @Mixin
    private JdwpOption jdwp;

    ViewCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        overlay.check();
        jdwp.listen(terminal, bot.given());
        if (!files.isEmpty() && Shelf.isOne(files.get(0))) {
            if (moment.isGiven()
                    || event != null
                    || bot.given() != null
                    || !reading.words().isEmpty()) {
                throw new InputException(files.get(0) + ": this is a library, and those options are for one replay");
            }
            return window.showLibrary(files);
        }
        if (!files.isEmpty()) {
            return window.show(terminal, this::read, this::open);
        }
        if (moment.isGiven()) {
            throw new InputException("--round and --dragon need a replay to look in");
        }
        long seed = ThreadLocalRandom.current().nextInt(1 << 16);
        GameSpec spec = new GameSpec(Maps.DEFAULT, Players.BUILTIN, Players.BUILTIN, seed, false);
        return window.show(
                terminal, () -> LiveGame.open(spec, Workers.threads(), terminal::warn), ViewCommand::demonstrate);
    }

    private Opened read() {
        Timeline timeline = reading.open(files.get(0), terminal::warn, done -> {});
        if (bot.given() != null) {
            // A bot that cannot explain is an error here, before there is a window.
            bot.open(timeline, Team.A).close();
            if (tool.isEmpty() && bot.isExternal()) {
                tool = OutputTool.TITLE;
            }
        }
        try {
            if (event != null) {
                return new Opened(timeline, moment.atEvent(timeline, event));
            }
            return new Opened(timeline, moment.isGiven() ? moment.in(timeline) : timeline.start());
        } catch (InputException e) {
            throw e.in(files.get(0));
        }
    }

    private GamePage open(MainWindow shell, Opened opened) {
        GamePage page = shell.show(files.get(0), opened.timeline());
        page.readWith(reading.words());
        GameModel game = page.screen().game();
        game.seek(opened.moment());
        Integer dragon = moment.dragon();
        if (dragon != null) {
            game.go(Link.dragon(dragon));
        }
        game.settle();
        String chosen = bot.given();
        Team own = team != null ? team : bot.ownTeam(opened.timeline());
        if (team != null || (chosen != null && dragon == null)) {
            page.ownership().choose(own);
        }
        if (chosen != null) {
            page.screen()
                    .mind()
                    .explainWith(dragon != null ? page.screen().mind().team() : own, chosen);
            if (dragon == null && tool.equals(OutputTool.TITLE)) {
                Explainer.queen(opened.timeline(), own).ifPresent(queen -> game.go(Link.dragon(queen)));
            }
        }
        page.screen().whenDrawn(() -> arrange(page.screen()));
        files.stream().skip(1).forEach(shell::open);
        return page;
    }

    private void arrange(GameScreen screen) {
        screen.showTab(tab.name());
        screen.showTool(tool);
        if (overlay.isGiven()) {
            Set<Overlay> shown = overlay.overlays();
            Arrays.stream(Overlay.values())
                    .filter(each -> each != Overlay.MINIMAP)
                    .forEach(screen.game()::hide);
            shown.forEach(screen.game()::show);
            screen.mind().look(lens -> overlay.lens());
        }
        screen.game().follow(follow);
        if (stage != null) {
            screen.mind().stepper().enterAt(stage, screen.playback());
        }
    }

    // The first thing that a new user sees should show what there is to see.
    private static GamePage demonstrate(MainWindow shell, LiveGame live) {
        GamePage page = shell.show(live);
        GameModel game = page.screen().game();
        game.focusQueen();
        game.show(Overlay.ALL);
        return page;
    }
}
