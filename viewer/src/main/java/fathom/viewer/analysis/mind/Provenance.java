package fathom.viewer.analysis.mind;

import fathom.engine.api.trace.Belief;
import fathom.engine.api.trace.Source;
import fathom.engine.map.GameMap;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Ping;
import fathom.engine.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Where a belief came from, newest link first.
 *
 * @param broken why the chain cannot be followed to a sighting, or null if its last link is one
 */
public record Provenance(List<Link> links, @Nullable String broken) {
    /**
     * @param dragon the one that sent the value, or that saw the thing
     * @param moment just before that dragon's turn
     * @param ping the event of the ray, or {@link Timeline#NONE} for a sighting
     */
    public record Link(int dragon, int turn, int round, int moment, int ping, String words) {}

    /** @param beliefsAt a teammate's beliefs on a turn */
    static Provenance follow(Timeline timeline, int turn, Belief belief, IntFunction<List<Belief>> beliefsAt) {
        List<Link> links = new ArrayList<>();
        Belief held = belief;
        int at = turn;
        // Each hop is earlier than the last, so this ends.
        while (held.source().way() == Source.Way.HEARD) {
            int hearer = timeline.turnDragon(at);
            int ping = carrier(timeline, at, held.source());
            String value = Long.toUnsignedString(held.source().sonar());
            if (ping == Timeline.NONE) {
                return broken(
                        links, "no ray with the value " + value + " hit dragon " + hearer + " since the sighting");
            }
            at = timeline.turnsBefore(ping) - 1;
            int sender = timeline.turnDragon(at);
            links.add(link(timeline, at, ping, "sent " + value + " to dragon " + hearer));
            if (timeline.life(sender).team() != timeline.life(hearer).team()) {
                return broken(links, "dragon " + sender + " is an enemy, whose mind this bot does not explain");
            }
            if (Claims.dragon(held) == sender) {
                return sighting(timeline, at, held.source().round(), "knew it of itself", links);
            }
            held = counterpart(held, beliefsAt.apply(at), timeline.map());
            if (held == null) {
                return broken(links, "the trace of dragon " + sender + " has no such belief on that turn");
            }
        }
        boolean moved = Claims.isAboutGround(held) && Claims.tile(held) != Claims.tile(belief);
        String deed = moved == (held.source().way() == Source.Way.MIRRORED) ? "saw it" : "saw its mirror image";
        return sighting(timeline, at, held.source().round(), deed, links);
    }

    private static Provenance sighting(Timeline timeline, int turn, int round, String deed, List<Link> links) {
        int dragon = timeline.turnDragon(turn);
        int seen = timeline.turnOf(round, dragon);
        if (seen == Timeline.NONE || seen > turn) {
            return broken(links, "dragon " + dragon + " dates it to round " + round + ", but had no turn then");
        }
        links.add(link(timeline, seen, Timeline.NONE, deed));
        return new Provenance(List.copyOf(links), null);
    }

    /** The first ray since the sighting that brought the value to a turn's dragon. Later ones may be its echo. */
    private static int carrier(Timeline timeline, int turn, Source source) {
        Events events = timeline.events();
        int dragon = timeline.turnDragon(turn);
        int earliest = timeline.roundStart(Math.max(0, Math.min(source.round(), timeline.rounds() - 1)));
        for (int event = earliest; event < timeline.turnStart(turn); event++) {
            if (events.kind(event) == EventKind.SONAR_PING) {
                Ping ping = events.ping(event);
                if (ping.hit() == dragon && ping.sender() != dragon && ping.value() == source.sonar()) {
                    return event;
                }
            }
        }
        return Timeline.NONE;
    }

    /** The sender's belief in the same thing. A hearer may have mirrored what it was told of a tile. */
    private static @Nullable Belief counterpart(Belief heard, List<Belief> beliefs, GameMap map) {
        long subject = Claims.subject(heard, map.torus());
        int image = map.symmetry().mirror(map.torus(), Claims.tile(heard));
        Belief found = null;
        for (Belief belief : beliefs) {
            boolean asOld = belief.source().round() == heard.source().round();
            if (Claims.subject(belief, map.torus()) == subject
                    && (asOld || Claims.claim(belief) == Claims.claim(heard))) {
                return belief;
            }
            if (asOld
                    && Claims.isAboutGround(heard)
                    && belief.getClass() == heard.getClass()
                    && Claims.tile(belief) == image) {
                found = belief;
            }
        }
        return found;
    }

    private static Link link(Timeline timeline, int turn, int ping, String deed) {
        int dragon = timeline.turnDragon(turn);
        int moment = timeline.turnStart(turn);
        int round = timeline.roundOf(moment);
        return new Link(dragon, turn, round, moment, ping, "in round " + round + ", dragon " + dragon + " " + deed);
    }

    private static Provenance broken(List<Link> links, String why) {
        return new Provenance(List.copyOf(links), why);
    }
}
