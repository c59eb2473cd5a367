package fathom.viewer.analysis.mind;

import fathom.engine.api.trace.Belief;
import fathom.engine.api.trace.Kind;
import fathom.engine.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Polls a whole team's beliefs: in one round, or at intervals through the game. */
final class Surveys {
    private static final Set<Kind> KINDS = Set.of(Kind.BELIEF);
    private static final int ROUNDS_BETWEEN_SAMPLES = 10;
    private static final int VIEWS_KEPT = 3;

    private final Cast cast;
    private final Chronicle chronicle;
    private final Seat<Crew> viewer = new Seat<>(Crew::close);
    private final Seat<Crew> scanner = new Seat<>(Crew::close);
    // By the turn at which each ends, since a live game's last round is still growing.
    private final Cache<Integer, TeamView> views = new Cache<>(VIEWS_KEPT);
    private final List<Knowledge> samples = new ArrayList<>();

    Surveys(Cast cast, Chronicle chronicle) {
        this.cast = cast;
        this.chronicle = chronicle;
    }

    TeamView view(Timeline timeline, int round) {
        int end = Crew.endTurn(timeline, round);
        return viewer.use(() -> {
            TeamView view = views.get(end);
            if (view == null || view.knowledge().round() != round) {
                view = census(timeline, round, viewer, true).view();
                views.put(end, view, 1);
            }
            return view;
        });
    }

    List<Knowledge> scan(Timeline timeline, Consumer<List<Knowledge>> progress) {
        boolean over = timeline.result().terminated();
        int wholeRounds = over ? timeline.rounds() : timeline.rounds() - 1;
        int wanted = (wholeRounds + ROUNDS_BETWEEN_SAMPLES - 1) / ROUNDS_BETWEEN_SAMPLES;
        return scanner.use(() -> {
            while (samples.size() < wanted) {
                int round = samples.size() * ROUNDS_BETWEEN_SAMPLES;
                samples.add(census(timeline, round, scanner, false).knowledge());
                progress.accept(List.copyOf(samples));
            }
            if (over) {
                scanner.empty();
            }
            return List.copyOf(samples.subList(0, wanted));
        });
    }

    private Census census(Timeline timeline, int round, Seat<Crew> seat, boolean keepsOpinions) {
        Census census = new Census(timeline.map().torus(), round, keepsOpinions);
        Crew crew = seat.get(old -> old.isBefore(Crew.firstTurn(timeline, round)), () -> new Crew(cast));
        crew.traceRound(timeline, round, KINDS, (turn, board, thought) -> {
            Judge judge = new Judge(timeline, chronicle, board, timeline.turnStart(turn));
            census.add(timeline.turnDragon(turn), turn, judge.judge(Items.all(thought.stages(), Belief.class)));
        });
        return census;
    }
}
