package fathom.viewer.analysis.threat;

import static fathom.viewer.analysis.threat.ThreatText.list;

import fathom.engine.api.Direction;
import fathom.engine.api.Team;
import fathom.engine.rules.Board;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.EventText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Compares the board of a dragon's last landing with the board of its death. Each other dragon acts at most once in
 * between, so a strike can only be new through freed tiles, changed pearls or a free unit slot.
 */
final class Inquest {
    private final Timeline timeline;
    private final int victim;
    private final int landed;
    private final int fatal;
    private final Board then;
    private final Board now;
    private final Set<Integer> dragons = new LinkedHashSet<>();
    private final Set<Integer> tiles = new LinkedHashSet<>();

    /** Both {@code landed} and {@code fatal} are turns. */
    Inquest(Timeline timeline, int victim, int landed, int fatal) {
        this.timeline = timeline;
        this.victim = victim;
        this.landed = landed;
        this.fatal = fatal;
        then = timeline.at(timeline.turnEnd(landed)).board();
        now = timeline.at(timeline.turnStart(fatal)).board();
    }

    Optional<Surprise> surprise() {
        Danger danger = Danger.of(then, victim);
        if (!danger.level().isSafe()) {
            return Optional.empty();
        }
        int mover = timeline.turnDragon(fatal);
        int event = timeline.actionEvent(fatal);
        Landing last = Landing.of(now, mover, timeline.events().action(event));
        Landing.Death death = last.death();
        // Only an edited file has a death that does not follow from its action.
        if (death == null || (mover != victim && death.other() != victim)) {
            return Optional.empty();
        }
        String sentence = name(victim) + " landed safely on " + tile(danger.head()) + " in round " + then.round()
                + ", but " + (mover == victim ? ownTurn(danger, death, event) : struck(mover, last)) + ".";
        String capitalised = Character.toUpperCase(sentence.charAt(0)) + sentence.substring(1);
        return Optional.of(new Surprise(landed, capitalised, List.copyOf(dragons), List.copyOf(tiles)));
    }

    private String ownTurn(Danger danger, Landing.Death death, int event) {
        List<Direction> exits = Space.around(now, now.dragon(victim)).exits();
        if (exits.isEmpty()) {
            List<Integer> closed = danger.space().exits().stream()
                    .map(side -> now.map().terrain().next(danger.head(), side))
                    .toList();
            return list(clauses(closed, now::occupant, (id, count) -> name(id) + " moved onto "))
                    + ", which left no exit";
        }
        String open = ", with " + ThreatText.sides(exits) + " still open";
        if (timeline.events().metering(event).timedOut()) {
            return "then timed out" + open;
        }
        if (death.other() != Board.NOBODY) {
            dragons.add(death.other());
        }
        return "then played " + timeline.events().action(event) + open + ": " + death.why();
    }

    private String struck(int killer, Landing strike) {
        if (timeline.life(killer).team() == timeline.life(victim).team()) {
            return "its friend " + name(killer) + " ran into its head with " + strike.action();
        }
        List<Integer> path = strike.path().stream().skip(1).distinct().toList();
        List<Integer> chain = new ArrayList<>(List.of(killer));
        while (!then.isAlive(chain.get(0))) {
            chain.add(0, timeline.life(chain.get(0)).parent());
        }
        int attacker = chain.get(0);
        List<String> causes = new ArrayList<>(freed(path, attacker));
        causes.addAll(spawned(path, strike.path().size() - 1, killer));
        causes.addAll(slots(timeline.life(killer).team(), chain.size() - 1));
        if (causes.isEmpty()) {
            causes.add(hastened(path));
        }
        String who = killer == attacker ? name(killer) : name(killer) + ", just split from " + name(attacker) + ",";
        return String.join(", and ", causes) + ", which let " + who + " strike with " + strike.action();
    }

    private List<String> freed(List<Integer> path, int attacker) {
        List<Integer> freed = path.stream()
                .filter(tile -> then.isOccupied(tile) && then.occupant(tile) != attacker)
                .toList();
        return clauses(
                freed,
                then::occupant,
                (id, count) -> name(id) + (now.isAlive(id) ? " moved off " : " died and freed "));
    }

    private List<String> spawned(List<Integer> path, int steps, int killer) {
        long eatenThen = path.stream().filter(then::hasPearl).count();
        if (steps - eatenThen <= new Sprint(now.dragon(killer).length()).budget()) {
            return List.of();
        }
        List<Integer> fresh = path.stream()
                .filter(tile -> now.hasPearl(tile) && !then.hasPearl(tile))
                .toList();
        return clauses(fresh, this::dropperOf, (id, count) -> {
            String pearls = count == 1 ? "a pearl" : "pearls";
            return id == Board.NOBODY ? pearls + " spawned on " : name(id) + " left " + pearls + " on ";
        });
    }

    private List<String> slots(Team team, int splits) {
        if (splits == 0 || then.unitCount(team) + splits <= then.map().unitLimit()) {
            return List.of();
        }
        List<String> dead = timeline.lives().stream()
                .filter(life -> life.team() == team && then.isAlive(life.id()) && !now.isAlive(life.id()))
                .map(Life::id)
                .map(this::name)
                .toList();
        return List.of(list(dead) + " died and made room under the unit limit");
    }

    // A step that eats nothing drops one more segment, so the striker's tail is out of its way sooner.
    private String hastened(List<Integer> path) {
        List<Integer> eaten = path.stream()
                .filter(tile -> then.hasPearl(tile) && !now.hasPearl(tile))
                .toList();
        return eaten.isEmpty()
                ? "a dragon left a tile that it had shared"
                : "another dragon ate the pearl on "
                        + list(eaten.stream().map(this::tile).toList());
    }

    /** The dragon whose death left a pearl, or nobody if it came from a bed. */
    private int dropperOf(int tile) {
        Events events = timeline.events();
        int event = timeline.turnStart(fatal);
        while (events.kind(event) != EventKind.TILE_CHANGE || events.tile(event) != tile) {
            event--;
        }
        while (events.kind(event) == EventKind.TILE_CHANGE) {
            event--;
        }
        return events.kind(event) == EventKind.DRAGON_DEATH ? events.dragon(event) : Board.NOBODY;
    }

    /** One clause for each dragon that is to blame for some of these tiles, opened from its id and their number. */
    private List<String> clauses(
            List<Integer> places, Function<Integer, Integer> blame, BiFunction<Integer, Integer, String> opening) {
        Map<Integer, List<Integer>> byDragon = places.stream()
                .distinct()
                .collect(Collectors.groupingBy(blame, LinkedHashMap::new, Collectors.toList()));
        List<String> clauses = new ArrayList<>();
        byDragon.forEach((id, own) -> clauses.add(opening.apply(id, own.size())
                + list(own.stream().map(this::tile).toList())));
        return clauses;
    }

    private String name(int dragon) {
        dragons.add(dragon);
        return EventText.name(timeline, dragon);
    }

    private String tile(int tile) {
        tiles.add(tile);
        return timeline.map().torus().name(tile);
    }
}
