package fathom.viewer.analysis.mind;

import fathom.engine.api.testing.SavedTurn;
import fathom.engine.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;

/** All that one dragon was told and played, up to a turn. */
public final class Inputs {
    private Inputs() {}

    /** It runs the bot through them, since each turn is told at the protocol level that the last one asked for. */
    public static List<SavedTurn.Turn> upTo(Timeline timeline, int turn, String bot) {
        try (Explainer explainer =
                Explainer.open(timeline.life(timeline.turnDragon(turn)).team(), bot)) {
            return upTo(timeline, turn, explainer);
        }
    }

    public static List<SavedTurn.Turn> upTo(Timeline timeline, int turn, Explainer explainer) {
        int dragon = timeline.turnDragon(turn);
        Cast cast = explainer.cast(timeline);
        History history = new History(dragon);
        Cursor cursor = new Cursor(cast.newRerun());
        int last = History.age(timeline, Explainer.played(timeline, turn));
        int level = cast.birthLevel(timeline, dragon);
        List<SavedTurn.Turn> turns = new ArrayList<>();
        for (int age = 0; age <= last; age++) {
            PastTurn past = history.at(timeline, age);
            turns.add(new SavedTurn.Turn(past.sight().at(level), past.played()));
            if (age < last) {
                level = Cast.levelAfter(cursor.decide(past, level, Cast.NO_ITEMS), level);
            }
        }
        return turns;
    }
}
