package fathom.viewer.ui.mind;

import fathom.engine.api.Team;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Position;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Insight;
import fathom.viewer.analysis.condition.Minds;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.mind.Pass;
import fathom.viewer.analysis.mind.Roster;
import fathom.viewer.analysis.mind.TeamView;
import fathom.viewer.analysis.threat.Strikes;
import fathom.viewer.paint.Frame;
import fathom.viewer.paint.Lens;
import fathom.viewer.paint.Overlay;
import fathom.viewer.paint.Thoughts;
import fathom.viewer.ui.common.Query;
import fathom.viewer.ui.common.Signal;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.GameModel;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Keeps asking, behind the window, for the analyses that the playhead, the focus and the overlays call for. */
public final class MindModel {
    private record TurnKey(Teller teller, int turn, Insight.Depth depth) {}

    private record StrikeKey(int moment, int victim) {}

    private record TeamKey(Teller teller, int when) {}

    private final GameModel game;
    private final Workers workers;
    private final Teller[] tellers = new Teller[2];
    private final Signal changed = new Signal();
    private final Signal botChanged = new Signal();
    private final Query<TurnKey, Insight> insights;
    private final Query<StrikeKey, Strikes> strikes;
    private final Query<TeamKey, Roster> rosters;
    private final Query<TeamKey, TeamView> teamViews;
    private final Stepper stepper;
    private final RerunNotes notes;
    private Lens lens = Lens.PLAIN;

    public MindModel(GameModel game, Workers workers) {
        this.game = game;
        this.workers = workers;
        for (Team team : Team.BOTH) {
            tellers[team.ordinal()] = new Teller(team, Explainer.defaultBot(game.timeline(), team));
        }
        stepper = new Stepper(game, this);
        notes = new RerunNotes(game, this, workers);
        insights = new Query<>(workers, this::verifyBehind);
        strikes = new Query<>(workers, changed::fire);
        rosters = new Query<>(workers, changed::fire);
        teamViews = new Query<>(workers, changed::fire);
        game.positionProperty().addListener((property, before, now) -> ask());
        game.focusProperty().addListener((property, before, now) -> ask());
        game.overlaysProperty().addListener((property, before, now) -> ask());
        game.timelineProperty().addListener((property, before, now) -> ask());
    }

    /** Fires when an answer arrives or the lens changes. */
    public Signal changed() {
        return changed;
    }

    public Signal botChanged() {
        return botChanged;
    }

    public Stepper stepper() {
        return stepper;
    }

    public Lens lens() {
        return lens;
    }

    public void look(UnaryOperator<Lens> change) {
        Lens next = change.apply(lens);
        if (!next.equals(lens)) {
            lens = next;
            rethink();
        }
    }

    /** The focused dragon's team, or else A. */
    public Team team() {
        return game.focus() == Board.NOBODY
                ? Team.A
                : game.timeline().life(game.focus()).team();
    }

    /** Empty for none. */
    public String bot(Team team) {
        return teller(team).bot();
    }

    /** The bots that explain both teams now, for work behind the window. */
    public Minds minds() {
        Teller[] chosen = tellers.clone();
        return team -> chosen[team.ordinal()].isNone() ? null : chosen[team.ordinal()].explainer();
    }

    /** Choosing none cancels the team's re-runs, and choosing the same bot again reloads it. */
    public void explainWith(Team team, String bot) {
        Teller old = teller(team);
        tellers[team.ordinal()] = new Teller(team, bot);
        ask();
        botChanged.fire();
        changed.fire();
        workers.background().execute(old::close);
    }

    /** The focused dragon's turn at a moment; null if it has none, or while it is worked out. */
    public @Nullable Insight insight(int moment) {
        return insights.answer(turnKey(moment));
    }

    public RerunNotes notes() {
        return notes;
    }

    /** How far an external bot has come through the focused dragon's life. */
    public Pass pass() {
        return teller(team()).pass(game.focus());
    }

    /** Why there is no insight, or null. */
    public @Nullable String failure(int moment) {
        return insights.failure(turnKey(moment));
    }

    public @Nullable Roster roster(int moment) {
        return wantsRoster() ? rosters.answer(new TeamKey(teller(team()), moment)) : null;
    }

    public @Nullable TeamView teamView(int moment) {
        return wantsTeamView() ? teamViews.answer(teamKey(moment)) : null;
    }

    /** Whether anything that the playhead calls for is still being worked out. */
    public boolean isWorking() {
        return insights.isWorking() || strikes.isWorking() || rosters.isWorking() || teamViews.isWorking();
    }

    /** Adds to a frame whatever is ready for exactly that frame. */
    public Frame think(Frame frame) {
        int moment = frame.position().moment();
        Insight insight = frame.isRecent(game.focus()) ? insight(moment) : null;
        if (stepper.isInside()) {
            return stepper.narrow(frame, insight);
        }
        Strikes found = wantsStrikes() ? strikes.answer(new StrikeKey(moment, victim())) : null;
        return frame.thinking(new Thoughts(lens, insight, found, roster(moment), teamView(moment)));
    }

    public void close() {
        notes.close();
        insights.cancel();
        strikes.cancel();
        rosters.cancel();
        teamViews.cancel();
        for (Teller teller : tellers) {
            workers.background().execute(teller::close);
        }
    }

    void rethink() {
        ask();
        changed.fire();
    }

    Teller teller(Team team) {
        return tellers[team.ordinal()];
    }

    private void ask() {
        Timeline timeline = game.timeline();
        Position position = game.position();
        int moment = position.moment();
        Teller teller = teller(team());
        TurnKey key = turnKey(moment);
        if (key.turn() == Timeline.NONE) {
            insights.cancel();
        } else {
            insights.ask(key, () -> study(timeline, key, false));
            verifyIfChecking(key);
        }
        int victim = victim();
        if (wantsStrikes()) {
            Board board = position.board();
            strikes.ask(new StrikeKey(moment, victim), () -> Thoughts.strikes(board, victim));
        }
        if (wantsRoster()) {
            rosters.ask(new TeamKey(teller, moment), () -> teller.explainer().roster(timeline, moment));
        } else {
            rosters.cancel();
        }
        TeamKey round = teamKey(moment);
        if (wantsTeamView()) {
            teamViews.ask(round, () -> teller.explainer().teamView(timeline, round.when()));
        } else {
            teamViews.cancel();
        }
    }

    private void verifyBehind() {
        verifyIfChecking(turnKey(game.moment()));
        changed.fire();
    }

    private void verifyIfChecking(TurnKey key) {
        Insight quick = insights.answer(key);
        Timeline timeline = game.timeline();
        if (quick != null && quick.isChecking() && !insights.isWorking() && insights.failure(key) == null) {
            insights.askAgain(key, () -> study(timeline, key, true));
        }
    }

    private static Insight study(Timeline timeline, TurnKey key, boolean verified) {
        return Insight.of(
                timeline,
                key.turn(),
                key.teller().isNone() ? null : key.teller().explainer(),
                key.depth(),
                verified);
    }

    private TurnKey turnKey(int moment) {
        return new TurnKey(
                teller(team()),
                Insight.turnAt(game.timeline(), game.focus(), moment),
                stepper.isInside() ? new Insight.Depth(true, false) : Thoughts.depth(game.overlays(), lens));
    }

    private TeamKey teamKey(int moment) {
        return new TeamKey(teller(team()), Math.max(0, game.timeline().roundAt(moment)));
    }

    private int victim() {
        return game.overlays().contains(Overlay.ALL) ? Board.NOBODY : game.focus();
    }

    private boolean wantsStrikes() {
        return game.overlays().contains(Overlay.STRIKES)
                && !game.timeline().isUnderOldRules()
                && (game.focus() != Board.NOBODY || game.overlays().contains(Overlay.ALL));
    }

    private boolean wantsRoster() {
        return !teller(team()).isNone() && Thoughts.wantsRoster(game.overlays(), lens);
    }

    private boolean wantsTeamView() {
        return !teller(team()).isNone()
                && game.overlays().contains(Overlay.TEAM)
                && game.timeline().rounds() > 0;
    }
}
