package fathom.engine.timeline;

import fathom.engine.rules.Timetable;

/** Reads a timetable out of a replay's own events. */
final class RecordedBeds {
    private RecordedBeds() {}

    static Timetable of(Replay replay) {
        Events events = replay.events();
        Timetable.Builder builder = new Timetable.Builder();
        int round = Timetable.BEFORE_PLAY;
        boolean counted = false;
        boolean spawned = false;
        boolean ticking = false;
        for (int event = 0; event < events.size(); event++) {
            switch (events.kind(event)) {
                case ROUND_START -> {
                    round++;
                    ticking = true;
                }
                case TURN_START -> ticking = false;
                case TILE_CHANGE -> spawned |= ticking;
                case PEARL_COUNTDOWN -> {
                    builder.draw(round, events.tile(event), events.tile(event), events.countdown(event));
                    counted = true;
                }
                default -> {}
            }
        }
        // The contest server strips countdowns and at least one name, but it cannot hide the pearls that spawn.
        boolean nameless =
                replay.header().botA().isEmpty() || replay.header().botB().isEmpty();
        return (spawned || nameless) && !counted ? Timetable.UNKNOWN : builder.buildForShowing();
    }
}
