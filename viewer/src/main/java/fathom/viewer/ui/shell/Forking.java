package fathom.viewer.ui.shell;

import fathom.engine.api.Team;
import fathom.engine.host.Players;
import fathom.engine.host.RecordedTraces;
import fathom.engine.io.InputException;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Caption;
import fathom.viewer.analysis.RecordedReply;
import fathom.viewer.analysis.StepUnit;
import fathom.viewer.analysis.fork.Fork;
import fathom.viewer.analysis.fork.Relatives;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.notes.Bookmark;
import fathom.viewer.analysis.notes.Origin;
import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.common.Services;
import fathom.viewer.ui.common.Signal;
import fathom.viewer.ui.fork.Branch;
import fathom.viewer.ui.fork.Family;
import fathom.viewer.ui.fork.ForkTool;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.game.Playback;
import fathom.viewer.ui.game.Shortcut;
import fathom.viewer.ui.live.LiveGame;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/** Opens one game's forks and ancestors in tabs of their own. */
final class Forking implements Family {
    private static final double PROGRESS_STEP = 0.05;

    private final MainWindow window;
    private final GamePage page;
    private final Branch branch;
    private final Services services;
    private final Latest opening;
    private final Latest reading;
    private final Signal changed = new Signal();
    private double progress = -1;

    Forking(MainWindow window, GamePage page, Branch branch) {
        this.window = window;
        this.page = page;
        this.branch = branch;
        services = window.services();
        opening = new Latest(services.workers());
        reading = new Latest(services.workers());
    }

    @Override
    public Branch branch() {
        return branch;
    }

    @Override
    public Signal changed() {
        return changed;
    }

    /** A bot that the user chose to explain a team with is to hand, unless it is only a recording. */
    @Override
    public String botFor(Team team) {
        Timeline timeline = page.screen().game().timeline();
        String chosen = page.screen().mind().bot(team);
        boolean usual = chosen.isEmpty()
                || RecordedTraces.isNamed(chosen)
                || chosen.equals(Explainer.defaultBot(timeline, team));
        return usual ? Fork.defaultBot(timeline, team) : chosen;
    }

    @Override
    public void open(Fork fork, boolean byHand) {
        Bookmark look = new Looks(page).look("");
        double[] shown = {0};
        DoubleConsumer report = done -> {
            if (done - shown[0] >= PROGRESS_STEP) {
                shown[0] = done;
                services.workers().window().execute(() -> show(opening.isRunning() ? done : -1));
            }
        };
        show(0);
        opening.run(
                () -> new LiveGame(fork.open(past(fork), Players::open, report), byHand, services.workers()),
                live -> {
                    show(-1);
                    arrive(window.show(live, branch.fork(fork.origin())), fork, look, byHand);
                },
                failure -> {
                    show(-1);
                    services.fail(failure);
                },
                LiveGame::close);
    }

    @Override
    public double progress() {
        return progress;
    }

    @Override
    public void cancel() {
        opening.cancel();
        reading.cancel();
        show(-1);
    }

    @Override
    public void show(Branch relative) {
        window.show(relative);
    }

    @Override
    public void compare(boolean on) {
        Branch parent = branch.parent();
        Origin origin = branch.origin();
        if (!on || parent == null || origin == null) {
            reading.cancel();
            page.screen().stopComparing();
            return;
        }
        Timeline fork = page.screen().game().timeline();
        Timeline known = parent.timeline();
        Optional<Path> file = parent.file();
        reading.run(
                () -> {
                    Timeline before = known != null ? known : window.read(file.orElseThrow(), done -> {});
                    Relatives.checkParent(before, fork, origin);
                    return before;
                },
                before -> page.screen().compareWith(before, origin),
                services::fail);
    }

    private static List<RecordedReply> past(Fork fork) {
        try {
            return fork.past();
        } catch (InputException e) {
            throw e.in("This game cannot be forked");
        }
    }

    private static void arrive(GamePage opened, Fork fork, Bookmark look, boolean byHand) {
        GameScreen screen = opened.screen();
        Timeline timeline = screen.game().timeline();
        // A fork that only changes a bot has not begun that turn yet.
        int moment = fork.turn() < timeline.turns() ? timeline.turnStart(fork.turn()) : timeline.end();
        screen.game().go(Link.dragonAt(fork.dragon(), moment));
        screen.game().settle();
        screen.whenDrawn(() -> {
            new Looks(opened).restore(look.at(moment, fork.dragon()));
            screen.showTool(ForkTool.TITLE);
            if (byHand) {
                screen.playback().step(StepUnit.DRAGON, 1, () -> {
                    // Taking over a dragon that has no turn left would go back to its last one.
                    if (Caption.nextMover(
                                    screen.game().timeline(), screen.game().moment())
                            == fork.dragon()) {
                        screen.press(Shortcut.TAKE_OVER);
                    }
                });
            } else {
                screen.playback().toggle(Playback.State.FORWARDS);
            }
        });
    }

    private void show(double done) {
        progress = done;
        changed.fire();
    }
}
