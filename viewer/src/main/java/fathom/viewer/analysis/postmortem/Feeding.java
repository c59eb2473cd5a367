package fathom.viewer.analysis.postmortem;

import fathom.engine.api.Torus;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * A needless death that looks meant, so that a teammate can eat the pearls.
 *
 * @param fed the nearest teammate in view that is a queen or at least as long
 * @param eaten how many of the pearls its team ate soon after
 */
record Feeding(int fed, int eaten, int pearls) {
    static final int ROUNDS_TO_EAT = 10;

    /** A step back into the neck is taken as meant. Any other way to die needs a teammate to eat a pearl. */
    static Optional<Feeding> of(Timeline timeline, Board before, Life life, LastMove move) {
        Dragon dragon = before.dragon(life.id());
        Torus torus = timeline.map().torus();
        if (timeline.isQueen(life.id()) || move.steps() > 1) {
            return Optional.empty();
        }
        return before.dragons().stream()
                .filter(other -> other.team() == dragon.team() && other.id() != dragon.id())
                .filter(other -> other.length() >= dragon.length() || timeline.isQueen(other.id()))
                .filter(other -> LastMove.isInView(torus, dragon.head(), other.head()))
                .min(Comparator.comparingInt(other -> Math.abs(torus.dx(dragon.head(), other.head()))
                        + Math.abs(torus.dy(dragon.head(), other.head()))))
                .map(fed -> new Feeding(fed.id(), eaten(timeline, life, dragon), (dragon.length() + 1) / 2))
                .filter(feeding -> feeding.eaten > 0 || move.target() == dragon.segment(1));
    }

    private static int eaten(Timeline timeline, Life life, Dragon dragon) {
        Set<Integer> left = new HashSet<>();
        for (int i = 0; i < dragon.length(); i += 2) {
            left.add(dragon.segment(i));
        }
        Events events = timeline.events();
        int end = timeline.roundEnd(timeline.roundOf(life.death()) + ROUNDS_TO_EAT);
        int eaten = 0;
        for (int event = life.death(); event < end; event++) {
            if (events.kind(event) == EventKind.TILE_CHANGE
                    && !events.hasPearl(event)
                    && left.remove(events.tile(event))) {
                int eater = timeline.turnDragon(timeline.turnsBefore(event) - 1);
                eaten += timeline.life(eater).team() == life.team() ? 1 : 0;
            }
        }
        return eaten;
    }
}
