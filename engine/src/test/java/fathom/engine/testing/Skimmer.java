package fathom.engine.testing;

import fathom.engine.api.Action;
import fathom.engine.api.Bot;
import fathom.engine.api.BotProvider;
import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Level;
import fathom.engine.api.Observation;
import fathom.engine.api.ObservationBuffer;
import fathom.engine.api.Reply;
import fathom.engine.api.Rules;
import fathom.engine.api.Settings;
import fathom.engine.api.Trace;
import fathom.engine.api.Weight;
import fathom.engine.api.trace.Belief;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Layer;
import fathom.engine.api.trace.Mark;
import fathom.engine.api.trace.Message;
import fathom.engine.api.trace.Scale;
import fathom.engine.api.trace.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/**
 * A small bot that shares nothing with the built-in one, and uses every kind of trace item. It steps towards the nearest
 * pearl in view, splits at length 6, passes on where it last knew an enemy head to be, and grades steps on a scale of
 * its own. {@link #install} makes a class folder of it, which can be named as a bot, with any of its levels.
 */
public final class Skimmer implements BotProvider {
    /** The round in which a level that fails does so, and in which {@code late} asks for protocol 3. */
    public static final int ODD_ROUND = 5;

    private static final Weight QUIRK = Weight.of("quirk", 0, 0, 100);

    private enum Quirk {
        NONE,
        /** Its scale is not called {@code tier}. */
        UNTIERED,
        /** It counts its decisions, and says so. */
        STATEFUL,
        /** It counts its decisions, and does not say so. */
        SECRETIVE,
        /** It stays at protocol 2 until the odd round. */
        LATE,
        THROWS,
        HANGS,
        EXITS
    }

    /** Copies its classes into a folder, and returns the bot's name. */
    public static String install(Path folder) throws IOException {
        for (Class<?> type : Skimmer.class.getNestMembers()) {
            String file = type.getName().replace('.', '/') + ".class";
            Files.createDirectories(folder.resolve(file).getParent());
            try (InputStream in = Skimmer.class.getResourceAsStream("/" + file)) {
                Files.write(folder.resolve(file), in.readAllBytes());
            }
        }
        return folder.toString();
    }

    @Override
    public String name() {
        return "skimmer";
    }

    @Override
    public List<Weight> weights() {
        return List.of(QUIRK);
    }

    @Override
    public List<Level> levels() {
        return Arrays.stream(Quirk.values())
                .map(quirk -> new Level(
                        quirk.name().toLowerCase(Locale.ROOT), "a quirk", Map.of("quirk", (double) quirk.ordinal())))
                .toList();
    }

    @Override
    public Bot newBot(Settings settings) {
        return new Mind(Quirk.values()[(int) settings.get(QUIRK)]);
    }

    private static final class Mind implements Bot {
        private static final int TAG = 0x5C;
        private static final List<Scale.Grade> GRADES = List.of(
                new Scale.Grade("calm", "no enemy head is known within 4 steps", true),
                new Scale.Grade("tense", "an enemy head is known within 4 steps", false),
                new Scale.Grade("blocked", "kelp, a portal or a body is in the way", false));

        private final Quirk quirk;
        private final Map<Integer, Belief.Pearl> pearls = new TreeMap<>();
        private Observation view = new ObservationBuffer();
        private Optional<Belief.Head> enemy = Optional.empty();
        private int decisions;

        Mind(Quirk quirk) {
            this.quirk = quirk;
        }

        @Override
        public void observe(Observation seen, Trace trace) {
            view = seen;
            trace.stage("listen");
            for (int i = 0; i < view.messageCount(); i++) {
                hear(view.message(i), trace);
            }
            trace.stage("look");
            Source now = Source.seen(view.round());
            for (int cell = 0; cell < Observation.CELLS; cell++) {
                if (view.hasPearl(cell) || pearls.containsKey(view.tile(cell))) {
                    pearls.put(view.tile(cell), new Belief.Pearl(view.tile(cell), view.hasPearl(cell) ? 1 : 0, now));
                }
                trace.add(new Belief.Edge(view.tile(cell), Direction.N, view.edge(cell, Direction.N), now));
            }
            for (int i = 0; i < view.segmentCount(); i++) {
                if (view.segmentIsHead(i) && view.segmentTeam(i) != view.team()) {
                    note(view.segmentDragon(i), view.segmentTile(i), now);
                }
            }
            pearls.values().forEach(trace::add);
            enemy.ifPresent(trace::add);
            trace.value("heard", view.messageCount());
            trace.value("echoes", view.hasEchoes() ? "yes" : "no");
        }

        @Override
        public Reply decide(Trace trace) {
            decisions += quirk == Quirk.STATEFUL || quirk == Quirk.SECRETIVE ? 1 : 0;
            trace.stage("skim");
            misbehave();
            int target = nearestPearl();
            trace.value("role", target < 0 ? "scout" : "diner");
            trace.add(new Layer("nearness", "steps from the head", view.torus(), tile -> steps(view.head(), tile)));
            if (target >= 0) {
                trace.add(Mark.arrow("target", "pearl", view.head(), target));
            }
            List<Candidate> steps =
                    Direction.ALL.stream().map(side -> step(side, target)).toList();
            Candidate best = Collections.max(
                    steps, Comparator.comparingDouble(step -> step.total().orElse(-1e9)));
            Scale scale = new Scale(quirk == Quirk.UNTIERED ? "comfort" : Scale.TIER, GRADES);
            trace.add(new Choice("step", steps, steps.indexOf(best), "highest total", scale));
            trace.setAction(best.action());
            Reply reply = new Reply().action(best.action()).indicator("skimming");
            if (view.length() >= 6 && view.unitCount() < Math.min(6, view.unitLimit())) {
                trace.stage("breed");
                trace.setAction(reply.split(3).action());
            }
            speak(reply, trace);
            return quirk == Quirk.LATE && view.round() < ODD_ROUND ? reply : reply.protocol(Rules.FULL_PROTOCOL);
        }

        @Override
        public void commit(Reply played) {}

        @Override
        public boolean keepsStateInDecide() {
            return quirk == Quirk.STATEFUL;
        }

        private void hear(long value, Trace trace) {
            if (value >>> 48 != TAG + view.team().ordinal()) {
                trace.add(new Message.Rejected(value, "not ours"));
                return;
            }
            int dragon = (int) (value >> 32 & 0xFFFF);
            note(dragon, (int) (value & 0xFFFF), Source.heard((int) (value >> 16 & 0xFFFF), value));
            trace.add(new Message.Accepted(value, "enemy " + dragon));
        }

        private void note(int dragon, int tile, Source source) {
            if (enemy.isEmpty() || enemy.get().source().round() < source.round()) {
                enemy = Optional.of(new Belief.Head(dragon, view.team().other(), tile, source));
            }
        }

        // Every other round it uses the older, undirected sonar too, and its count of decisions shows in that.
        private void speak(Reply reply, Trace trace) {
            trace.stage("speak");
            if (view.round() % 2 == 0) {
                reply.undirectedSonar(decisions);
            }
            for (Direction slot : Direction.ALL) {
                if (enemy.isPresent() && view.round() % 2 == 1) {
                    Belief.Head head = enemy.get();
                    long tag = (long) TAG + view.team().ordinal();
                    long value = tag << 48
                            | (long) head.dragon() << 32
                            | (long) head.source().round() << 16
                            | head.tile();
                    reply.sonar(slot, value);
                    trace.add(new Message.Sent(slot, value, "enemy " + head.dragon()));
                }
            }
        }

        private Candidate step(Direction side, int target) {
            int tile = view.torus().neighbour(view.head(), side);
            Candidate.Builder step = Candidate.of(Action.move(side), tile).line(tile);
            if (view.edge(Observation.HEAD_CELL, side) != Edge.OPEN
                    || IntStream.range(0, view.segmentCount()).anyMatch(i -> view.segmentTile(i) == tile)) {
                return step.grade(3).veto("blocked").build();
            }
            boolean tense = enemy.isPresent() && steps(tile, enemy.get().tile()) <= 4;
            return step.grade(tense ? 2 : 1)
                    .term("hunger", target < 0 ? 0 : -steps(tile, target))
                    .term("nerves", tense ? -0.5 : 0)
                    .term("habit", side == view.facing() ? 0.25 : 0)
                    .build();
        }

        private int nearestPearl() {
            return IntStream.range(0, Observation.CELLS)
                    .filter(view::hasPearl)
                    .mapToObj(view::tile)
                    .min(Comparator.comparingInt(tile -> steps(view.head(), tile)))
                    .orElse(-1);
        }

        private int steps(int from, int to) {
            return Math.abs(view.torus().dx(from, to)) + Math.abs(view.torus().dy(from, to));
        }

        private void misbehave() {
            if (view.round() != ODD_ROUND) {
                return;
            }
            if (quirk == Quirk.THROWS) {
                throw new IllegalStateException("seasick");
            }
            if (quirk == Quirk.EXITS) {
                System.exit(3);
            }
            while (quirk == Quirk.HANGS) {
                LockSupport.park();
            }
        }
    }
}
