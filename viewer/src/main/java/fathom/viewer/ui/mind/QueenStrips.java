package fathom.viewer.ui.mind;

import fathom.engine.api.Team;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.mind.TierStrip;
import fathom.viewer.analysis.threat.QueenScan;
import fathom.viewer.ui.common.Signal;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Each queen's tier and true danger in every round, filled in behind the window and kept up with a live game. */
public final class QueenStrips {
    private record Dangers(List<QueenScan.Reading> readings, int nextTurn) {}

    private final GameModel game;
    private final MindModel mind;
    private final Signal changed = new Signal();
    private final List<Scan<TierStrip>> tiers = new ArrayList<>();
    private final Scan<Dangers> dangers;
    private int scannedTo = -1;
    private boolean started;
    // A new bot explains the turn on screen before it is asked for the whole game.
    private boolean yielding;

    public QueenStrips(GameModel game, MindModel mind, Workers workers) {
        this.game = game;
        this.mind = mind;
        Team.BOTH.forEach(team -> tiers.add(new Scan<>(workers, new TierStrip(List.of()), this::progress)));
        dangers = new Scan<>(workers, new Dangers(List.of(), 0), this::progress);
        game.settledTimelineProperty().addListener((property, before, now) -> catchUp());
        mind.botChanged().listen(() -> {
            tiers.forEach(Scan::clear);
            scannedTo = -1;
            yielding = true;
            progress();
        });
        mind.changed().listen(() -> {
            if (yielding) {
                catchUp();
            }
        });
    }

    public Signal changed() {
        return changed;
    }

    public void start() {
        started = true;
        catchUp();
    }

    public void close() {
        started = false;
        tiers.forEach(Scan::clear);
        dangers.clear();
    }

    public boolean isWorking() {
        return dangers.isRunning() || tiers.stream().anyMatch(Scan::isRunning);
    }

    public TierStrip tiers(Team team) {
        return tiers.get(team.ordinal()).soFar();
    }

    /** By round. */
    public List<QueenScan.Reading> dangers(Team team) {
        return dangers.soFar().readings().stream()
                .filter(reading -> game.timeline().life(reading.queen()).team() == team)
                .toList();
    }

    /** Goes to the next (1) or previous (-1) turn on which the focused team's queen played a worse tier. */
    public boolean jumpToWorsening(int way) {
        Timeline timeline = game.timeline();
        TierStrip strip = tiers(mind.team());
        Optional<TierStrip.Cell> cell = way > 0
                ? strip.worseningAfter(timeline.turnsBefore(game.moment() + 1) - 1)
                : strip.worseningBefore(timeline.turnsBefore(game.moment()));
        cell.ifPresent(
                found -> game.go(Link.dragonAt(timeline.turnDragon(found.turn()), timeline.turnStart(found.turn()))));
        return cell.isPresent();
    }

    private void progress() {
        catchUp();
        changed.fire();
    }

    // A live game outgrows a scan, so the next one begins when the last has ended. The explainer remembers its part.
    private void catchUp() {
        Timeline timeline = game.timeline();
        yielding &= mind.isWorking();
        if (!started || yielding || timeline.isUnderOldRules() || timeline.end() == scannedTo || isWorking()) {
            return;
        }
        boolean fresh = scannedTo < 0;
        scannedTo = timeline.end();
        Dangers before = dangers.soFar();
        dangers.start(
                progress -> {
                    List<QueenScan.Reading> readings = new ArrayList<>(before.readings());
                    int next = QueenScan.scan(timeline, before.nextTurn(), readings::add);
                    return new Dangers(List.copyOf(readings), next);
                },
                false);
        for (Team team : Team.BOTH) {
            Teller teller = mind.teller(team);
            if (!teller.isNone() && Explainer.queen(timeline, team).isPresent()) {
                tiers.get(team.ordinal()).start(progress -> teller.explainer().scanTiers(timeline, progress), fresh);
            }
        }
    }
}
