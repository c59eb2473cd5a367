package mybot;

import fathom.engine.api.Action;
import fathom.engine.api.Bot;
import fathom.engine.api.Direction;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Settings;
import fathom.engine.api.Trace;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import java.util.ArrayList;
import java.util.List;

/** One dragon. It scores its four steps and plays the best, and its trace shows Fathom those same scores. */
final class MyBot implements Bot {
    private static final int ENOUGH_ROOM = 16;

    private final Settings settings;
    private Observation view;
    private Window window;

    MyBot(Settings settings) {
        this.settings = settings;
    }

    /** Whatever the dragon should remember is worked out here, or in commit. */
    @Override
    public void observe(Observation view, Trace trace) {
        this.view = view;
        window = new Window(view);
        trace.stage("observe");
        trace.value("length", view.length());
    }

    /** This must change nothing that lasts, so that Fathom can skip it when it catches a dragon up. */
    @Override
    public Reply decide(Trace trace) {
        List<Candidate> steps = new ArrayList<>();
        int best = 0;
        for (Direction step : Direction.ALL) {
            steps.add(weigh(step));
            if (score(steps.get(step.ordinal())) > score(steps.get(best))) {
                best = step.ordinal();
            }
        }
        Action action = steps.get(best).action();
        trace.stage("steer");
        trace.add(new Choice("step", steps, best, "highest total"));
        trace.setAction(action);
        return new Reply().action(action);
    }

    @Override
    public void commit(Reply played) {}

    private Candidate weigh(Direction step) {
        int cell = Window.beside(Observation.HEAD_CELL, step);
        Candidate.Builder candidate = Candidate.of(Action.move(step), view.tile(cell));
        if (!window.isOpen(Observation.HEAD_CELL, step)) {
            return candidate.veto("kelp or a portal").build();
        }
        if (window.isTaken(cell)) {
            return candidate.veto("a dragon is there").build();
        }
        Window.Reach reach = window.reachFrom(cell);
        double food = reach.stepsToPearl() < 0 ? 0 : 1.0 / (1 + reach.stepsToPearl());
        double room = Math.min(reach.cells(), ENOUGH_ROOM) / (double) ENOUGH_ROOM;
        return candidate
                .term("food", settings.get(MyProvider.FOOD) * food)
                .term("room", settings.get(MyProvider.ROOM) * room)
                .term("danger", -settings.get(MyProvider.DANGER) * window.headsNear(cell))
                .term("momentum", step == view.facing() ? settings.get(MyProvider.MOMENTUM) : 0)
                .build();
    }

    private static double score(Candidate candidate) {
        return candidate.total().orElse(Double.NEGATIVE_INFINITY);
    }
}
